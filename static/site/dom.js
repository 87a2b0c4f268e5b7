// Small helpers for the page, and the words that the server has translated for the scripts.
export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const on = (type, listener, options) => document.addEventListener(type, listener, options);
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const announce = (text) => { byId("status").textContent = text; };
export const tell = (element, type) => element.dispatchEvent(new Event(type, { bubbles: true }));
export const isFramed = parent !== window;
export const WORDS = JSON.parse(byId("words").textContent);

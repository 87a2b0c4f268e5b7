"""HTTP: routes, headers, links, and the JSON and CSV views."""

def open_the_form(page):
    """Beside a table, a phone has the form folded under Edit."""
    if page.locator("#edit:not([open])").count():
        page.click("#edit > summary")

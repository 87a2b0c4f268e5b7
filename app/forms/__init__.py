"""Reading the query string: WTForms binds and validates, and the template macros write the HTML."""

<?xml version="1.0" encoding="UTF-8"?>
{% macro entry(endpoint) %}
{% for own in config.LANGUAGES %}
<url><loc>{{ url_for(endpoint, lang_code=own.code, _external=true, **kwargs) }}</loc>
{% for each in config.LANGUAGES %}
<xhtml:link rel="alternate" hreflang="{{ each.code }}" href="{{ url_for(endpoint, lang_code=each.code, _external=true, **kwargs) }}"/>
{% endfor %}
</url>
{% endfor %}
{% endmacro %}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{{ entry("site.home") }}
{% for calculator in calculators %}{{ entry("calculators.page", slug=calculator.slug) }}{% endfor %}
{% for endpoint in ("importing.page", "embedding.builder", "site.about") %}{{ entry(endpoint) }}{% endfor %}
</urlset>

<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{% for path in [""] + calculators | map(attribute="slug") | list + ["import", "embed"] %}
<url><loc>{{ links.absolute(path) }}</loc></url>
{% endfor %}
</urlset>

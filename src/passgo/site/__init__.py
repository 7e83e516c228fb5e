"""The static site's Python: hosting in a Web Worker, over the browser's storage. `web/js/site` is its other half."""

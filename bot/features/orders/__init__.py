"""Written orders, aides and secret markers for a miniatures battle."""

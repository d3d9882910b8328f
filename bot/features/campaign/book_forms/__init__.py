"""The forms that change a nation's books."""

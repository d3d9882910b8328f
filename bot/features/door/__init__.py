"""The front door: `/play`, from which any game is begun or taken up."""

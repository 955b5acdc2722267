"""Training the expert by self-play, and testing it against a challenger."""

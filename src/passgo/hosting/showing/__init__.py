"""What a visitor is shown. It is built from views, so it holds no secret of another seat."""

"""What any edition needs. Nothing here asks which edition it is playing."""

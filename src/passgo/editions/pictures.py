"""The drawings that a space may choose. Each is a symbol in the page's `art/places.svg` or `art/spaces.svg`."""

PICTURES = (
    "wheel", "watch", "wave", "ring", "sail", "castle", "moon", "palace", "compass", "ferris", "film", "heel",
    "cocktail", "star", "sun", "parasol", "anchor", "treehouse", "mountain", "diamond", "gold", "palm", "gamepad",
    "couch", "shirt", "carrot", "bowl", "coffee", "truck", "bulb", "lotus", "dog", "crystal", "vinyl", "tent", "stones",
    "villa", "towers", "shop", "house", "hotel", "coin", "chip", "pin", "gavel",
    "go", "jail", "free-parking", "go-to-jail", "bike-share", "idle", "chance", "chest", "lifestyle", "fortune",
)  # fmt: skip

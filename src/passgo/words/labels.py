"""What a form calls each figure of an edition file."""

from passgo.core.text import counted
from passgo.words.phrases import star_count

LABELS = {
    "start": "Starting cash",
    "salary": "Salary at GO",
    "bail": "Bail",
    "fare": "Bike Share fare",
    "goal": "Cash that wins",
    "upgrade": "An upgrade",
    "bid_step": "Step between bids",
    "houses": "Houses in the box",
    "hotels": "Hotels in the box",
    "price": "Price",
    "visit": "Visit",
    "experience": "Experience",
    "pair": "In a pair",
    "rent": "Rent",
    "house": "House cost",
    "mortgage": "Mortgage",
    "redeem": "To pay off",
}
# For a figure that is a list: the label of each place in it, and how many of them must be filled in.
LISTS = {
    "rent": (["Rent", *(counted(houses, "house") for houses in range(1, 5)), "Hotel"], 6),
    "salary": ([f"Salary, {star_count(mover)}-star mover" for mover in range(1, 4)], 1),
}

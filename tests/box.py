"""What is in each box, copied from the rules and never from the edition files."""

# In thousands: colour, {space: (name, price)}, rents, house, mortgage.
_STREETS = [
    ("brown", {1: ("Motor Drive", 5), 3: ("Gadget Wharf", 5)}, (7, 15, 30, 50, 60, 80), 10, 5),
    ("light blue", {4: ("Surfer's Cove", 15), 6: ("Aqua Park Resort", 15), 7: ("Lakeside Marina", 20)},
     (15, 30, 50, 80, 95, 125), 15, 10),
    ("pink", {9: ("Castle View", 35), 10: ("Dream Avenue", 35), 11: ("Palace Gardens", 40)},
     (20, 50, 90, 140, 165, 215), 25, 20),
    ("orange", {12: ("Adventure Park", 55), 14: ("Themepark City", 55), 15: ("Movie District", 60)},
     (25, 65, 110, 170, 200, 270), 30, 25),
    ("red", {17: ("Style Square", 80), 19: ("Party Plaza", 80), 20: ("Showtime Boulevard", 90)},
     (35, 90, 150, 230, 270, 350), 40, 35),
    ("yellow", {21: ("Sunshine Bay", 115), 22: ("Bling Beach", 115), 23: ("Yacht Harbor", 120)},
     (40, 100, 170, 260, 305, 395), 45, 40),
    ("green", {25: ("Treetop Retreat", 145), 26: ("Ski Mountain", 145), 28: ("Diamond Hills", 150)},
     (50, 125, 210, 320, 375, 485), 55, 50),
    ("dark blue", {30: ("Fortune Valley", 170), 31: ("Paradise Island", 200)}, (65, 160, 250, 370, 430, 550), 60, 65),
]  # fmt: skip
STREETS = {
    space: {
        "name": name,
        "colour": colour,
        "group": list(spaces),
        "price": price * 1000,
        "rents": [rent * 1000 for rent in rents],
        "house": house * 1000,
        "mortgage": mortgage * 1000,
    }
    for colour, spaces, rents, house, mortgage in _STREETS
    for space, (name, price) in spaces.items()
}

# Colour, {space: name}, price, visit, Experience alone and in a pair.
_DESTINATIONS = [
    ("brown", {1: "Parents' Basement", 3: "Friend's Couch"}, 5, 5, 1, 2),
    ("light blue", {5: "Thrift Store", 7: "Farmers' Market"}, 15, 5, 1, 3),
    ("pink", {9: "Vegan Bistro", 11: "Artisanal Coffee Bar"}, 20, 10, 2, 4),
    ("orange", {13: "Food Truck Alley", 15: "Maker Space"}, 25, 15, 2, 5),
    ("red", {17: "Yoga Studio", 19: "Animal Rescue"}, 35, 20, 3, 5),
    ("yellow", {21: "Tarot Shop", 23: "Vinyl Lounge"}, 40, 25, 3, 6),
    ("green", {25: "Surf Hostel", 27: "Mountain Trail"}, 50, 25, 4, 7),
    ("dark blue", {29: "3-Day Music Festival", 31: "Week-Long Meditation Retreat"}, 60, 30, 4, 8),
]
DESTINATIONS = {
    space: {"name": name, "colour": colour, "group": list(spaces), "price": price, "visit": visit, "worth": worth}
    for colour, spaces, price, visit, *worth in _DESTINATIONS
    for space, name in spaces.items()
}
PROPERTIES = {"millionaire": STREETS, "millennials": DESTINATIONS}

CHIPS = {1: 20, 2: 16, 3: 10, 4: 4, 5: 2, -1: 8, -2: 4}

CARD_SPACES = {
    "millionaire": {"lifestyle": (2, 13, 27), "chance": (5, 18, 29)},
    "millennials": {"chest": (2, 10, 18, 26), "chance": (6, 14, 22, 30)},
}
_IN_BOTH = {"jail-free": 1, "free-ride": 1, "go-to-jail": 1, "take-chip": 2, "pay-each-5": 1, "pay-10": 1}
DECKS = {
    "millionaire": {
        "chance": {"gamble-50": 1, "gamble-100": 3, "gamble-150": 2, "tribute": 2, "treat": 2, "pay-one-40": 1,
                   "pay-one-50": 1, "downgrade": 1, "go-to-jail": 1},
        "lifestyle": {"perk-small": 3, "perk-medium": 3, "perk-large": 3, "forward-5": 1, "free-upgrade": 1,
                      "go-anywhere": 1, "advance-to-go": 1, "jail-free": 1},
    },
    "millennials": {
        "chance": {**_IN_BOTH, "miss-turn": 1, "gamble-20": 2, "next-bike": 1, "next-unowned": 1, "back-3": 1,
                   "collect-15": 1, "collect-25": 1, "pay-20": 1},
        "chest": {**_IN_BOTH, "advance-to-go": 1, "collect-each-5": 1, "collect-10": 2, "collect-20": 1,
                  "collect-30": 1, "pay-5": 1, "pay-15": 1, "pay-25": 1},
    },
}  # fmt: skip
FORTUNE = {
    "free-house": 5, "take": 1, "swap": 2, "veto": 2, "pay-each-20": 3, "collect-each-20": 1, "collect-one-50": 1,
    "collect-100": 1, "must-auction": 1, "next-unowned": 2, "next-in-colour": 1, "advance-to-go": 2,
}  # fmt: skip

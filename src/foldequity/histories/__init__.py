"""Reading a poker site's hand histories, and finding the bets in them."""

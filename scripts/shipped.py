"""How the shipped push chart is made. The tests read this too, so it imports nothing."""

PUSH_CHART = "--game short-deck --players 6 --blinds 1 --ante 1 --depths 20,30,40,50,75,100"

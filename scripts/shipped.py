"""How the shipped push charts are made. The tests read this too, so it imports nothing."""

PUSH_CHARTS = {
    "holdem": "--players 9 --blinds 0.5/1 --bb-ante 1 --depths 3,5,7,10,12,15,20",
    "short-deck": "--game short-deck --players 6 --blinds 1 --ante 1 --depths 20,30,40,50,75,100",
}

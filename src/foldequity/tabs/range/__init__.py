"""The Range tab and its workings: exact equity from typed cards, by the two steps of `equity.preflop`.

1. Card data scores the flop with every four more ranks, through a table of sets of ranks.
2. Runout data counts wins less losses against each of villain's rank pairs, weighted by the cards left.
3. In each layer, the true count replaces the count by ranks. Of two flushes, the larger mask wins, so each
   runout has one threshold. Straight flushes that beat hero's flush or better are counted apart.
4. Combos gives each combo ½ + (its pair's count + four corrections) ÷ (2 × runouts).
"""

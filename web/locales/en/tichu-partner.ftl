## What a person can agree with their partner. "It" is the partner.

tichu-agree-gift = The card that it gives you
tichu-agree-gift-signal = Best, or a signal
tichu-agree-gift-signal-note = Its best, unless it means to call
tichu-agree-gift-best = Always its best
tichu-agree-gift-best-note = Unless it has already called
tichu-agree-gift-own = Its own choice
tichu-agree-gift-own-note = Nothing is promised
tichu-agree-odd-even = The cards that it gives the opponents
tichu-agree-odd-even-on = Odd and even
tichu-agree-odd-even-on-note = Odd to the next player, even to the one before
tichu-agree-odd-even-off = No rule
tichu-agree-odd-even-off-note = Either card to either opponent
tichu-agree-wish = Its wish with the Mahjong
tichu-agree-wish-on = The rank it gave
tichu-agree-wish-on-note = To draw that card from the next player
tichu-agree-wish-off = Never that rank
tichu-agree-wish-off-note = Its gifts to the opponents are left alone
tichu-agree-calls = How boldly it calls
tichu-agree-calls-cautious = Cautious
tichu-agree-calls-cautious-note = Fewer, safer calls
tichu-agree-calls-normal = Normal
tichu-agree-calls-normal-note = A fair risk
tichu-agree-calls-bold = Bold
tichu-agree-calls-bold-note = More calls, more risk

## How your partner plays. games/tichu/partner-guide.json says when each sentence is shown.

tichu-guide-general = In general
tichu-partner-random = It picks its moves at random, whatever you have agreed, and never calls.
tichu-partner-guest = Your own bot is not told what you have agreed.
tichu-partner-sight = It knows only what a player in its seat would know.
tichu-partner-no-manners = It is a beginner, and may even go out ahead of you when you have called.

tichu-guide-gifts = The cards that it gives
tichu-partner-gift-signal = It gives you its best card, unless it has called or means to, for which it needs at least two of the Aces, the Phoenix and the Dragon.
tichu-partner-gift-best = It gives you its best card, unless it has called.
tichu-partner-gift-keeps-bomb = A card that its only bomb needs does not count as its best, unless you have called.
tichu-partner-gift-own = It chooses your card by its own judgement, so that may not be its best.
tichu-partner-gift-to-caller = If you have called and it has not, it gives you its best card.
tichu-partner-odd-even = If it gives the opponents an odd card and an even one, the odd one goes to the player after it.
tichu-partner-odd-even-alike = That player gets the lower of two odd cards, and the higher of two even ones.
tichu-partner-odd-even-courts = Jacks and Kings count as odd, and Queens and Aces as even.
tichu-partner-odd-even-off = It pays no heed to odd and even in what it gives the opponents.

tichu-guide-reading = The card that you give it
tichu-partner-reads-low-gift = It takes a 9 or lower as a sign that you mean to call, and until you have played it wants a better hand for a Tichu of its own.
tichu-partner-reads-no-promise = It does not take a low card as a sign that you mean to call.

tichu-guide-calls = Its calls
tichu-partner-calls-by-count = It calls Tichu with { $count } or more of the Aces, the Phoenix and the Dragon, if nobody has called or gone out.
tichu-partner-calls-no-grand = It never calls Grand Tichu.
tichu-partner-calls-by-chance = With the scores level, it calls Tichu only if it puts its chance at { $percent }% or more.
tichu-partner-calls-by-judgement = With the scores level, it looks for a chance of about { $percent }% to call Tichu, but that is a matter of judgement.
tichu-partner-calls-on-turn = It calls Tichu only on its own turn, after the cards have been given.
tichu-partner-calls-not-over-you = It never calls once you have.
tichu-partner-calls-not-needlessly = It does not call when you are 300 points ahead and within 50 of the target.
tichu-partner-calls-when-behind = When you are far behind, it calls with weaker hands.
tichu-partner-makes-its-call = While its call is open, it goes out as soon as it can, even with a bomb out of turn.

tichu-guide-helping = While your call is open, and it has made none
tichu-partner-stays-in = It does not go out ahead of you, where it has a choice.
tichu-partner-leads-dog = It leads the Dog to you as soon as it may.
tichu-partner-keeps-a-low-lead = Where it has a choice, it leads no combination that would leave it one card, or nothing below a Queen, unless the combination has just as many cards as you hold.
tichu-partner-leaves-your-play = It leaves your winning play alone, unless a wish forces it or an opponent has just enough cards to go out on that play.
tichu-partner-covers-your-play = If that opponent is next and your play is below a Queen, it covers your play when it can do so without a bomb and without going out.

tichu-guide-wishes = Its wishes
tichu-partner-wish-for-gift = After playing the Mahjong alone, it wishes for the rank that it gave the next player, unless that card is a special one or has been played, or it gave you the same rank.
tichu-partner-wish-not-for-gift = It never wishes for a rank that it gave an opponent.
tichu-partner-wish-not-yours = It never wishes for the rank that it gave you.
tichu-partner-wish-spares-call = While your call is open, it wishes for nothing unless it knows that the next player can meet the wish at once.

tichu-guide-play = Bombs, the Dragon and the last cards
tichu-partner-spares-your-ace = It puts neither the Phoenix nor the Dragon on your Ace, unless that leaves it at most one play that can be beaten, or it has called and you have one card left.
tichu-partner-bombs-out-of-turn = When an opponent whose call is open plays down to three cards or fewer, it bombs that play out of turn if it can, unless that would take it out ahead of your call.
tichu-partner-bombs-searched = When an opponent whose call is open plays down to three cards or fewer, it bombs that play out of turn if it can, unless that would take it out ahead of your call, or two or three cards are left and its search finds it better to wait.
tichu-partner-bombs-in-turn = It does the same on its own turn if nothing else of its beats the play.
tichu-partner-dragon = It gives the Dragon’s trick to the opponent with more cards, unless someone is out and working out the ending shows that the other is better.
tichu-partner-dragon-searched = It gives the Dragon’s trick to the opponent with more cards, unless its search finds the other better.
tichu-partner-endings = With two players left it knows every card, and works out the ending as far as its level allows.

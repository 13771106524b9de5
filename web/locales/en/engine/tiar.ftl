## Names

tiar-card-trump = { $rank }
tiar-card-fool = Fool
tiar-card-fool-as = Fool as { $value }
tiar-hand-name =
    { $stage ->
        [0] Preum's
        [1] Deum's
        [2] Treum's
        [3] Queum's
        [4] Quim's
       *[5] Seum's
    }

## Refused actions

tiar-unknown-action = { $verb } is not an action in Tiar: use bid or play
tiar-hand-over = The hand is over
tiar-not-your-turn = It is not your turn
tiar-bid-first = First bid the number of tricks that you will take
tiar-bid-barred =
    { $tricks ->
        [one] As dealer you may not bid { $bid }: the bids would add up to the { $tricks } trick
       *[other] As dealer you may not bid { $bid }: the bids would add up to the { $tricks } tricks
    }
tiar-bid-out-of-range = Bid a number from 0 to { $most }
tiar-bidding-over = The bidding is over: play a card
tiar-blind-card-named = In the blind hand you play your card without naming it
tiar-not-a-card = Play one card: 1 to 21, or the Fool
tiar-fool-needs-value = Say whether the Fool is 0 or 22
tiar-card-not-held = You do not hold the { $card }

## Setups. What stands in quotes is a name in the file, and is not translated.

tiar-setup-not-next = the next hand is { $hand }, dealt by seat { $seat }
tiar-setup-uneven-hands = setup 'hands' must all have the same number of cards, from 1 to 5
tiar-setup-blind-size = setup 'blind' needs hands of one card
tiar-setup-bad-draw = setup 'draw' needs a different card for each seat, the dealer's lowest

## The coach

tiar-coach-unit = score cards
tiar-coach-margin = { $loss } ± { $error } score cards
tiar-decision-bid = Bids
tiar-decision-play = Plays
tiar-coach-bid = Bid { $bid }
tiar-coach-play = Play the { $card }
tiar-coach-play-blind = Play your card
tiar-coach-only-card = It is your only card.
tiar-coach-why-bid = The bids so far come to { $heard } of { $tricks }, and you would make this one about { $chance }% of the time.
tiar-coach-bid-lost = Your bid is lost, and this play is the likeliest to drown someone else.
tiar-coach-why-lead =
    { $wanted ->
        [0] You want no more tricks: this lead makes your bid about { $chance }% of the time.
        [one] You need { $wanted } more trick: this lead makes your bid about { $chance }% of the time.
       *[other] You need { $wanted } more tricks: this lead makes your bid about { $chance }% of the time.
    }
tiar-coach-why-duck =
    { $wanted ->
        [0] You want no more tricks: ducking with it makes your bid about { $chance }% of the time.
        [one] You need { $wanted } more trick: ducking with it makes your bid about { $chance }% of the time.
       *[other] You need { $wanted } more tricks: ducking with it makes your bid about { $chance }% of the time.
    }
tiar-coach-why-over =
    { $wanted ->
        [0] You want no more tricks: playing over with it makes your bid about { $chance }% of the time.
        [one] You need { $wanted } more trick: playing over with it makes your bid about { $chance }% of the time.
       *[other] You need { $wanted } more tricks: playing over with it makes your bid about { $chance }% of the time.
    }

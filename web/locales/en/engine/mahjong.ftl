## Refused actions

mahjong-unknown-action = { $verb } is not an action in mahjong: use discard, win, pass, take, pung, chow
mahjong-nothing-follows = Nothing follows { $verb }
mahjong-unknown-tile = There is no tile called { $word }: tiles look like 5p or 1z
mahjong-hand-over = The hand is over
mahjong-not-your-turn = It is not your turn
mahjong-own-discard = The others are answering your discard
mahjong-already-answered = You have already answered
mahjong-no-offer = There is no discard to answer
mahjong-must-discard = There is no discard to answer: it is your turn to discard
mahjong-must-answer = First claim the discard, or pass
mahjong-not-held = You do not hold { $tile }
mahjong-discard-one = Discard one tile
mahjong-not-complete = Your hand is not complete: you need { $groups } groups and a pair
mahjong-wins-only-by-pung = From your seat, a discard wins only if it makes a pung that completes your hand
mahjong-wall-empty = The wall is empty, so this discard can be claimed only to win
mahjong-pung-needs-two = A pung needs two of this tile in your hand
mahjong-rules-without-take = Under these rules a discard is claimed only for a chow, a pung or a win
mahjong-rules-without-chow = Taisen rules have no chow claim: the next seat may take any tile instead
mahjong-only-next-takes = Only the next seat may take a discard
mahjong-only-next-chows = Only the next seat may chow a discard
mahjong-takes-in-a-row = Four discards in a row have been taken: now a tile must be drawn
mahjong-takes-since-draw = Four discards have been taken since the last draw: now a tile must be drawn
mahjong-chow-needs-run = A chow needs two tiles from your hand that make three in a row with the discard

## Setups

mahjong-field-next-dealer = the next 'dealer'
mahjong-bad-hand-size = setup 'hands': seat { $seat } must hold { $size } tiles, not { $count }

## The names of actions

mahjong-action-win = Win
mahjong-action-pung = Pung
mahjong-action-take = Take
mahjong-action-pass = Pass
mahjong-action-draw = Draw
mahjong-action-discard = Discard the { $tile }
mahjong-action-chow = Chow with the { $first } and the { $second }

## The coach. $shanten is how many tiles a hand is from ready, and $unseen counts its useful tiles.

mahjong-coach-unit = % chance of winning the hand
mahjong-coach-margin = { $loss } ± { $error }% chance of winning the hand
mahjong-decision-discard = Discards
mahjong-decision-claim = Claims
mahjong-coach-complete = Your hand is complete.
mahjong-coach-completes = That tile completes your hand.
mahjong-coach-distance =
    { $shanten ->
        [0] ready
        [one] { $shanten } tile from ready
       *[other] { $shanten } tiles from ready
    }
mahjong-coach-standing =
    { $unseen ->
        [one] { mahjong-coach-distance }, with { $unseen } useful tile unseen
       *[other] { mahjong-coach-distance }, with { $unseen } useful tiles unseen
    }
mahjong-coach-discard = It leaves you { mahjong-coach-standing }.
mahjong-coach-discard-unclaimed = It leaves you { mahjong-coach-standing }, and one like it went unclaimed.
mahjong-coach-pass = No claim improves on your hand: you are { mahjong-coach-standing }.
mahjong-coach-claim-widens = It brings you no closer, but more tiles will help you afterwards.
mahjong-coach-claim-advances = It makes you { mahjong-coach-distance }.

## Brettspielwelt logs that cannot be opened

tichu-log-at-line = Line { $line }: { $cause }
tichu-log-too-many-rounds = The log has { $count } rounds; the limit is { $limit }
tichu-log-bad-start = the log must begin with ---Gr.Tichukarten---
tichu-log-long-line = it is longer than { $limit } characters
tichu-log-bad-wish = { $word } is no rank to wish for
tichu-log-unknown-line = { $text } is not a line of a Brettspielwelt log
tichu-log-not-a-turn = a seat's line here must be a play or a pass
tichu-log-bad-gifts = a seat must give three cards
tichu-log-hand-size = a hand here has { $size } cards
tichu-log-not-a-card = { $word } is not a card
tichu-log-long-round = this round has over { $limit } lines
tichu-log-round-stops = round { $round } stops before it is over
tichu-log-bad-deal = a deal is two headings, each followed by four hands
tichu-log-no-hand = this deal has no hand for seat { $seat }
tichu-log-lacks-first-cards = the hand lacks some of its first 8 cards
tichu-log-dealt-twice = the deal has { $card } { $count } times, but the game has 1

## Warnings about logs that do open

tichu-log-parted = Line { $line } is not a line of a log, so the rounds after it count as another game
tichu-log-left-out = Line { $line } is not a whole line of a log, so the game is read only up to there
tichu-log-parted-in-round = Line { $line }: the round stops before it is over, so the rounds after it count as another game
tichu-log-rematch = The game was won before line { $line }, so the rounds from there on count as another game
tichu-log-stops-in-deal = Line { $line }: the log is unfinished: it stops in the deal of round { $round }
tichu-log-stops-in-round = The log is unfinished: it stops in round { $round }
tichu-log-no-winner = The log is unfinished: neither team has reached { $target }
tichu-log-breaks-rule = Line { $line } breaks a rule: { $cause }. The game is opened up to there, unfinished
tichu-log-dragon-kept = The Dragon's trick was not given away
tichu-log-other-score = Round { $round }: the log scores it { $theirs }, but the rules give { $ours }
tichu-log-plays-on = A team passed { $target } in round { $round }; the later rounds are kept

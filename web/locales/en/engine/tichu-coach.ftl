## What results are counted in

tichu-coach-unit = points
tichu-coach-margin = { $loss } ± { $error } points

## Kinds of decision

tichu-decision-call = Calls
tichu-decision-gifts = Gifts
tichu-decision-lead = Leads
tichu-decision-follow = Plays on a trick
tichu-decision-pass = Passes
tichu-decision-bomb = Bombs
tichu-decision-wish = Wishes
tichu-decision-dragon = The Dragon’s trick

## Actions. $play names a combination, and $partner, $next and $previous name cards.

tichu-coach-pass = Pass
tichu-coach-take = Take the trick
tichu-coach-tichu = Call Tichu
tichu-coach-grand = Call Grand Tichu
tichu-coach-no-grand = No Grand Tichu
tichu-coach-wait = Wait
tichu-coach-wish-none = Wish for nothing
tichu-coach-wish = Wish for { tichu-a-rank }
tichu-coach-give = Give the { $partner } to your partner, the { $next } on and the { $previous } back
tichu-coach-dragon-next = Give the trick to the opponent after you
tichu-coach-dragon-previous = Give the trick to the opponent before you
tichu-coach-play-card = Play the { $card }
tichu-coach-play = Play { $play }

## Reasons for calls, gifts, wishes and passes

tichu-why-partner-called = Your partner has called.
tichu-why-no-call-needed = At this score you do not need a call.
tichu-why-call = You would go out first about { $chance }% of the time: enough at this score.
tichu-why-no-call = You would go out first about { $chance }% of the time: short of the { $bar }% that it needs at this score.
tichu-why-gifts =
    { $plays ->
        [one] What you keep can go in { $plays } play.
       *[other] What you keep can go in { $plays } plays.
    }
tichu-why-gifts-to-caller = Your partner has called, so they get your best card. { tichu-why-gifts }
tichu-why-dragon =
    { $count ->
        [one] They hold { $count } card, and the last player's tricks are lost.
       *[other] They hold { $count } cards, and the last player's tricks are lost.
    }
tichu-why-no-wish = Any wish is as likely to bind your own side.
tichu-why-wish-gift = You gave that rank to the next player, so it may break up their hand.
tichu-why-wish-unseen =
    { $count ->
        [one] { $count } of them is still out, and the next player must answer first.
       *[other] { $count } of them are still out, and the next player must answer first.
    }
tichu-why-cannot-beat = Nothing in your hand beats it.
tichu-why-nothing-to-decide = Nothing to decide yet.
tichu-why-partner-winning = Your partner is winning this trick.
tichu-why-save-bomb = Your bomb will be worth more later.
tichu-why-keep-combination = Beating it would break up a combination that you need.
tichu-why-save-cards = The trick holds { $points } points: your cards will do more later.

## Reasons for plays. $plays is how many more it takes to go out.

tichu-why-leaves =
    { $plays ->
        [one] it leaves you { $plays } play from going out
       *[other] it leaves you { $plays } plays from going out
    }
tichu-why-goes-out = It takes you out.
tichu-why-answers-wish = It answers the wish, and { tichu-why-leaves }.
tichu-why-dog-to-caller = Your partner has called, and needs the lead.
tichu-why-dog = The Dog can only be led, so be rid of it while you have the lead.
tichu-why-stop-caller =
    { $count ->
        [one] Do not let the caller have the lead with { $count } card left.
       *[other] Do not let the caller have the lead with { $count } cards left.
    }
tichu-why-fights = It fights for a trick of { $points } points, and { tichu-why-leaves }.
tichu-why-stands = It is unlikely to be beaten, and { tichu-why-leaves }.
tichu-why-mahjong = The Mahjong can only be led. It earns a wish, and { tichu-why-leaves }.
tichu-why-phoenix = The Phoenix spares your other cards, and { tichu-why-leaves }.
tichu-why-high = It will take high cards to beat it, and { tichu-why-leaves }.
tichu-why-sheds =
    { $count ->
        [one] It sheds { $count } card that would seldom win a trick, and { tichu-why-leaves }.
       *[other] It sheds { $count } cards that would seldom win a trick, and { tichu-why-leaves }.
    }

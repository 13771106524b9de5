## What a person can agree with their partner. "It" is the partner.

tichu-agree-gift = La carte qu’il vous donne
tichu-agree-gift-signal = Meilleure, ou signal
tichu-agree-gift-signal-note = Sa meilleure, sauf s’il compte annoncer
tichu-agree-gift-best = Toujours sa meilleure
tichu-agree-gift-best-note = Sauf s’il a déjà annoncé
tichu-agree-gift-own = À son choix
tichu-agree-gift-own-note = Rien n’est promis
tichu-agree-odd-even = Les cartes qu’il donne aux adversaires
tichu-agree-odd-even-on = Pair et impair
tichu-agree-odd-even-on-note = Impair au suivant, pair au précédent
tichu-agree-odd-even-off = Sans règle
tichu-agree-odd-even-off-note = L’une ou l’autre, indifféremment
tichu-agree-wish = Son vœu avec le Mah-Jong
tichu-agree-wish-on = La valeur donnée
tichu-agree-wish-on-note = Pour la faire tomber chez le suivant
tichu-agree-wish-off = Jamais cette valeur
tichu-agree-wish-off-note = Les adversaires gardent ce qu’il a donné
tichu-agree-calls = Son audace à l’annonce
tichu-agree-calls-cautious = Prudent
tichu-agree-calls-cautious-note = Annonces rares et sûres
tichu-agree-calls-normal = Normal
tichu-agree-calls-normal-note = Un risque mesuré
tichu-agree-calls-bold = Hardi
tichu-agree-calls-bold-note = Plus d’annonces, plus de risque

## How your partner plays. games/tichu/partner-guide.json says when each sentence is shown.

tichu-guide-general = En général
tichu-partner-random = Il joue au hasard, quelles que soient vos conventions, et n’annonce jamais.
tichu-partner-guest = Votre propre bot n’est pas informé de vos conventions.
tichu-partner-sight = Il ne sait que ce que saurait un joueur assis à sa place.
tichu-partner-no-manners = Il débute, et peut même sortir avant vous alors que vous avez annoncé.

tichu-guide-gifts = Les cartes qu’il donne
tichu-partner-gift-signal = Il vous donne sa meilleure carte, sauf s’il a annoncé ou compte le faire, ce qui lui demande au moins deux cartes parmi les As, le Phénix et le Dragon.
tichu-partner-gift-best = Il vous donne sa meilleure carte, sauf s’il a annoncé.
tichu-partner-gift-keeps-bomb = Une carte nécessaire à sa seule bombe ne compte pas comme sa meilleure, sauf si vous avez annoncé.
tichu-partner-gift-own = Il choisit votre carte comme il l’entend : ce n’est donc pas forcément sa meilleure.
tichu-partner-gift-to-caller = Si vous avez annoncé et lui non, il vous donne sa meilleure carte.
tichu-partner-odd-even = S’il donne aux adversaires une carte impaire et une carte paire, l’impaire va à celui qui joue après lui.
tichu-partner-odd-even-alike = Ce joueur reçoit la plus faible de deux cartes impaires, et la plus forte de deux cartes paires.
tichu-partner-odd-even-courts = Valets et Rois comptent comme impairs, Dames et As comme pairs.
tichu-partner-odd-even-off = Il ne tient pas compte de la parité dans ce qu’il donne aux adversaires.

tichu-guide-reading = La carte que vous lui donnez
tichu-partner-reads-low-gift = Un 9 ou moins lui signale que vous comptez annoncer : tant que vous n’avez pas joué, il lui faut un meilleur jeu pour annoncer Tichu lui-même.
tichu-partner-reads-no-promise = Il ne voit pas dans une petite carte le signe que vous comptez annoncer.

tichu-guide-calls = Ses annonces
tichu-partner-calls-by-count = Il annonce Tichu avec au moins { $count } cartes parmi les As, le Phénix et le Dragon, si personne n’a annoncé ni n’est sorti.
tichu-partner-calls-no-grand = Il n’annonce jamais Grand Tichu.
tichu-partner-calls-by-chance = À égalité de score, il n’annonce Tichu que s’il estime ses chances à { $percent } % ou plus.
tichu-partner-calls-by-judgement = À égalité de score, il veut environ { $percent } % de chances pour annoncer Tichu, mais c’est affaire de jugement.
tichu-partner-calls-on-turn = Il n’annonce Tichu qu’à son tour, après l’échange.
tichu-partner-calls-not-over-you = Il n’annonce jamais après vous.
tichu-partner-calls-not-needlessly = Il n’annonce pas quand vous avez 300 points d’avance et êtes à 50 points ou moins du but.
tichu-partner-calls-when-behind = Quand vous êtes loin derrière, il annonce avec des jeux plus faibles.
tichu-partner-makes-its-call = Tant que son annonce est en jeu, il sort dès qu’il le peut, même par une bombe hors tour.

tichu-guide-helping = Quand votre annonce est en jeu, et qu’il n’en a pas fait
tichu-partner-stays-in = Il ne sort pas avant vous, s’il a le choix.
tichu-partner-leads-dog = Il vous passe la main avec le Chien dès qu’il le peut.
tichu-partner-keeps-a-low-lead = S’il a le choix, il n’entame aucune combinaison qui lui laisserait une seule carte, ou rien sous la Dame, sauf si elle compte exactement autant de cartes qu’il vous en reste.
tichu-partner-leaves-your-play = Il ne monte pas quand vous êtes maître, sauf si un vœu l’y oblige ou si un adversaire a juste assez de cartes pour sortir sur votre coup.
tichu-partner-covers-your-play = Si cet adversaire joue juste après et que votre coup est sous la Dame, il monte dessus quand il le peut sans bombe et sans sortir.

tichu-guide-wishes = Ses vœux
tichu-partner-wish-for-gift = Après avoir joué le Mah-Jong seul, il demande la valeur qu’il a donnée au joueur suivant, sauf si cette carte est spéciale ou déjà tombée, ou s’il vous a donné la même valeur.
tichu-partner-wish-not-for-gift = Il ne demande jamais une valeur qu’il a donnée à un adversaire.
tichu-partner-wish-not-yours = Il ne demande jamais la valeur qu’il vous a donnée.
tichu-partner-wish-spares-call = Tant que votre annonce est en jeu, il ne fait de vœu que s’il sait que le joueur suivant peut l’exaucer aussitôt.

tichu-guide-play = Les bombes, le Dragon et les dernières cartes
tichu-partner-spares-your-ace = Il ne met ni le Phénix ni le Dragon sur votre As, sauf s’il lui reste alors au plus un coup qui puisse être battu, ou s’il a annoncé et qu’il ne vous reste qu’une carte.
tichu-partner-bombs-out-of-turn = Quand un adversaire dont l’annonce est en jeu descend à trois cartes ou moins, il joue si possible une bombe hors tour sur ce coup, sauf si elle le fait sortir avant vous alors que vous avez annoncé.
tichu-partner-bombs-searched = Quand un adversaire dont l’annonce est en jeu descend à trois cartes ou moins, il joue si possible une bombe hors tour sur ce coup, sauf si elle le fait sortir avant vous alors que vous avez annoncé, ou s’il reste deux ou trois cartes à cet adversaire et que ses calculs conseillent d’attendre.
tichu-partner-bombs-in-turn = Il fait de même à son tour, s’il n’a rien d’autre pour battre ce coup.
tichu-partner-dragon = Il donne le pli du Dragon à l’adversaire qui a le plus de cartes, sauf si quelqu’un est sorti et que le calcul de la fin de manche désigne l’autre.
tichu-partner-dragon-searched = Il donne le pli du Dragon à l’adversaire qui a le plus de cartes, sauf si ses calculs désignent l’autre.
tichu-partner-endings = Quand il ne reste que deux joueurs, il connaît toutes les cartes et calcule la fin aussi loin que son niveau le permet.

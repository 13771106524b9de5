## What a person can agree with their partner. "It" is the partner.

tichu-agree-gift = こちらに渡すカード
tichu-agree-gift-signal = 最強か合図
tichu-agree-gift-signal-note = 宣言するつもりがなければ最強のカード
tichu-agree-gift-best = 常に最強
tichu-agree-gift-best-note = 宣言済みのときを除く
tichu-agree-gift-own = おまかせ
tichu-agree-gift-own-note = 取り決めなし
tichu-agree-odd-even = 相手に渡すカード
tichu-agree-odd-even-on = 奇数・偶数
tichu-agree-odd-even-on-note = 奇数は次の席へ、偶数は前の席へ
tichu-agree-odd-even-off = 決めない
tichu-agree-odd-even-off-note = どちらをどちらに渡してもよい
tichu-agree-wish = 麻雀での指定
tichu-agree-wish-on = 渡したランク
tichu-agree-wish-on-note = 次の席の相手からそのカードを引き出す
tichu-agree-wish-off = 渡したランク以外
tichu-agree-wish-off-note = 相手に渡したカードには触れない
tichu-agree-calls = 宣言の積極性
tichu-agree-calls-cautious = 慎重
tichu-agree-calls-cautious-note = 少なく、手堅く
tichu-agree-calls-normal = 標準
tichu-agree-calls-normal-note = ほどほどのリスク
tichu-agree-calls-bold = 強気
tichu-agree-calls-bold-note = 多く、リスクも高く

## How your partner plays. games/tichu/partner-guide.json says when each sentence is shown.

tichu-guide-general = 全般
tichu-partner-random = 取り決めに関係なくランダムに手を選び、宣言はしません。
tichu-partner-guest = 自作ボットには取り決めが伝わりません。
tichu-partner-sight = その席のプレイヤーが知り得ることしか知りません。
tichu-partner-no-manners = 初心者なので、こちらが宣言していても先に上がってしまうことがあります。

tichu-guide-gifts = パートナーが渡すカード
tichu-partner-gift-signal = 自分が宣言済みか、宣言するつもりのとき以外は、最強のカードをくれます。宣言を考えるのは、A・鳳凰・龍が合わせて2枚以上あるときです。
tichu-partner-gift-best = 自分が宣言済みのとき以外は、最強のカードをくれます。
tichu-partner-gift-keeps-bomb = 唯一のボムに必要なカードは、こちらが宣言していないかぎり、最強のカードに数えません。
tichu-partner-gift-own = くれるカードは自分の判断で選ぶので、最強とはかぎりません。
tichu-partner-gift-to-caller = こちらだけが宣言しているときは、最強のカードをくれます。
tichu-partner-odd-even = 相手2人に奇数と偶数を1枚ずつ渡すときは、奇数を自分の次の席に渡します。
tichu-partner-odd-even-alike = 次の席には、2枚とも奇数なら小さいほう、2枚とも偶数なら大きいほうを渡します。
tichu-partner-odd-even-courts = JとKは奇数、QとAは偶数として扱います。
tichu-partner-odd-even-off = 相手に渡すカードの奇数・偶数は気にしません。

tichu-guide-reading = こちらから渡すカード
tichu-partner-reads-low-gift = 9以下をもらうと宣言の合図と受け取り、こちらがカードを出すまでは、より強い手でないとティチューを宣言しません。
tichu-partner-reads-no-promise = 弱いカードをもらっても、宣言の合図とは受け取りません。

tichu-guide-calls = パートナーの宣言
tichu-partner-calls-by-count = 誰も宣言しておらず上がってもいなければ、A・鳳凰・龍が合わせて{ $count }枚以上でティチューを宣言します。
tichu-partner-calls-no-grand = グランドティチューは宣言しません。
tichu-partner-calls-by-chance = 同点のときは、成功率を{ $percent }%以上と見た場合にだけティチューを宣言します。
tichu-partner-calls-by-judgement = 同点のときは、成功率約{ $percent }%を目安にティチューを宣言しますが、最後は状況しだいです。
tichu-partner-calls-on-turn = ティチューを宣言するのは、カード交換後の自分の手番だけです。
tichu-partner-calls-not-over-you = こちらが宣言した後には宣言しません。
tichu-partner-calls-not-needlessly = 300点以上の差で勝っていて、目標点まで50点以内のときは宣言しません。
tichu-partner-calls-when-behind = 大差で負けているときは、弱めの手でも宣言します。
tichu-partner-makes-its-call = 自分の宣言がかかっている間は、手番外のボムを使ってでも最速で上がります。

tichu-guide-helping = こちらだけが宣言していて、成否が決まるまで
tichu-partner-stays-in = ほかに手があるかぎり、先には上がりません。
tichu-partner-leads-dog = 出せるようになりしだい、犬でリードを渡してくれます。
tichu-partner-keeps-a-low-lead = ほかに手があるかぎり、手札が残り1枚になる役や、Qより弱いカードが残らない役ではリードしません。ただし、こちらの手札とちょうど同じ枚数の役は別です。
tichu-partner-leaves-your-play = こちらが勝っているトリックには重ねません。指定で強制されるときと、相手の残り枚数がその役でちょうど上がれる枚数のときは別です。
tichu-partner-covers-your-play = その相手が次の手番で、こちらの役がQより弱いときは、ボムを使わず、上がらずに済むなら上に重ねます。

tichu-guide-wishes = パートナーの指定
tichu-partner-wish-for-gift = 麻雀を1枚で出したときは、次の席に渡したランクを指定します。渡したのが特殊カードのとき、すでに出たとき、こちらにも同じランクを渡したときは別です。
tichu-partner-wish-not-for-gift = 相手に渡したランクは指定しません。
tichu-partner-wish-not-yours = こちらに渡したランクは指定しません。
tichu-partner-wish-spares-call = こちらの宣言がかかっている間は、次の席がすぐに応じられるとわかっているとき以外、何も指定しません。

tichu-guide-play = ボム・龍・終盤
tichu-partner-spares-your-ace = こちらのAには鳳凰も龍も重ねません。重ねれば負ける可能性のある役が残り1つ以下になるときと、自分が宣言していてこちらが残り1枚のときは別です。
tichu-partner-bombs-out-of-turn = 宣言中の相手が残り3枚以下になる役を出したら、できれば手番外でもボムを出します。ただし、宣言中のこちらより先に上がってしまう場合は控えます。
tichu-partner-bombs-searched = 宣言中の相手が残り3枚以下になる役を出したら、できれば手番外でもボムを出します。ただし、宣言中のこちらより先に上がってしまう場合と、相手が残り2枚か3枚で、読みの結果待つほうが得な場合は控えます。
tichu-partner-bombs-in-turn = 自分の手番でも、ほかに勝てる役がなければ同じようにします。
tichu-partner-dragon = 龍のトリックは、手札の多いほうの相手に渡します。すでに誰かが上がっていて、終盤を読んだ結果もう一方が得なときは別です。
tichu-partner-dragon-searched = 龍のトリックは、読みの結果もう一方が得なとき以外、手札の多いほうの相手に渡します。
tichu-partner-endings = 残り2人になるとすべてのカードがわかるので、その強さで読めるかぎり先まで読みます。

## What a person can agree with their partner. "It" is the partner.

tichu-agree-gift = 나에게 주는 카드
tichu-agree-gift-signal = 최고 카드 또는 신호
tichu-agree-gift-signal-note = 티츄를 노릴 때가 아니면 가장 좋은 카드
tichu-agree-gift-best = 항상 최고 카드
tichu-agree-gift-best-note = 이미 티츄를 불렀을 때는 예외
tichu-agree-gift-own = 파트너 판단대로
tichu-agree-gift-own-note = 따로 약속하지 않음
tichu-agree-odd-even = 상대에게 주는 카드
tichu-agree-odd-even-on = 홀짝 규칙
tichu-agree-odd-even-on-note = 홀수는 다음 사람, 짝수는 이전 사람에게
tichu-agree-odd-even-off = 규칙 없음
tichu-agree-odd-even-off-note = 어느 카드든 어느 상대에게나
tichu-agree-wish = 참새로 비는 소원
tichu-agree-wish-on = 건네준 숫자
tichu-agree-wish-on-note = 다음 사람에게서 그 카드를 빼내요
tichu-agree-wish-off = 그 숫자는 피하기
tichu-agree-wish-off-note = 상대에게 준 카드는 건드리지 않아요
tichu-agree-calls = 티츄를 부르는 성향
tichu-agree-calls-cautious = 신중
tichu-agree-calls-cautious-note = 적게, 안전하게
tichu-agree-calls-normal = 보통
tichu-agree-calls-normal-note = 적당한 위험은 감수
tichu-agree-calls-bold = 과감
tichu-agree-calls-bold-note = 자주, 위험하더라도

## How your partner plays. games/tichu/partner-guide.json says when each sentence is shown.

tichu-guide-general = 기본
tichu-partner-random = 약속과 상관없이 무작위로 내고, 티츄는 부르지 않아요.
tichu-partner-guest = 내 봇에는 약속이 전달되지 않아요.
tichu-partner-sight = 그 자리의 플레이어가 알 수 있는 것만 알아요.
tichu-partner-no-manners = 초보라서 내가 티츄를 불렀는데도 먼저 나가 버릴 수 있어요.

tichu-guide-gifts = 파트너가 주는 카드
tichu-partner-gift-signal = 티츄를 불렀거나 부를 생각이 아니면 가장 좋은 카드를 줘요. A, 봉황, 용을 합쳐 두 장 이상 있어야 부를 생각을 해요.
tichu-partner-gift-best = 티츄를 부르지 않았다면 가장 좋은 카드를 줘요.
tichu-partner-gift-keeps-bomb = 하나뿐인 폭탄에 필요한 카드는 가장 좋은 카드로 치지 않아요. 내가 티츄를 불렀을 때는 예외예요.
tichu-partner-gift-own = 줄 카드를 스스로 판단해 고르므로 가장 좋은 카드가 아닐 수도 있어요.
tichu-partner-gift-to-caller = 나만 티츄를 불렀다면 가장 좋은 카드를 줘요.
tichu-partner-odd-even = 상대에게 홀수와 짝수를 한 장씩 줄 때는 홀수를 자기 다음 사람에게 줘요.
tichu-partner-odd-even-alike = 둘 다 홀수면 낮은 쪽을, 둘 다 짝수면 높은 쪽을 그 사람에게 줘요.
tichu-partner-odd-even-courts = J와 K는 홀수, Q와 A는 짝수로 쳐요.
tichu-partner-odd-even-off = 상대에게 카드를 줄 때 홀짝은 따지지 않아요.

tichu-guide-reading = 내가 파트너에게 주는 카드
tichu-partner-reads-low-gift = 9 이하를 받으면 내가 티츄를 노린다는 신호로 보고, 내가 카드를 내기 전까지는 평소보다 패가 좋아야 스몰 티츄를 불러요.
tichu-partner-reads-no-promise = 낮은 카드를 받아도 내가 티츄를 노린다는 신호로 보지 않아요.

tichu-guide-calls = 파트너의 티츄
tichu-partner-calls-by-count = 티츄를 부른 사람도 나간 사람도 없을 때 A, 봉황, 용이 합쳐서 { $count }장 이상이면 스몰 티츄를 불러요.
tichu-partner-calls-no-grand = 라지 티츄는 부르지 않아요.
tichu-partner-calls-by-chance = 동점일 때는 성공 확률이 { $percent }% 이상이라고 볼 때만 스몰 티츄를 불러요.
tichu-partner-calls-by-judgement = 동점일 때는 성공 확률 약 { $percent }%{"\u2060"}를 스몰 티츄의 기준으로 삼되, 상황을 보고 판단해요.
tichu-partner-calls-on-turn = 스몰 티츄는 교환이 끝난 뒤 자기 차례에만 불러요.
tichu-partner-calls-not-over-you = 내가 티츄를 불렀으면 부르지 않아요.
tichu-partner-calls-not-needlessly = 우리 팀이 300점 앞서 있고 목표까지 50점 이내면 부르지 않아요.
tichu-partner-calls-when-behind = 우리 팀이 크게 뒤지면 더 약한 패로도 불러요.
tichu-partner-makes-its-call = 자기 티츄의 성패가 갈리기 전에는 차례가 아닐 때 폭탄을 써서라도 최대한 빨리 나가요.

tichu-guide-helping = 나만 티츄를 불렀고 아직 성패가 갈리지 않았을 때
tichu-partner-stays-in = 피할 수 있다면 나보다 먼저 나가지 않아요.
tichu-partner-leads-dog = 개를 낼 수 있게 되면 바로 내서 나에게 선을 넘겨요.
tichu-partner-keeps-a-low-lead = 선일 때 피할 수 있다면, 내고 나서 한 장만 남거나 Q보다 낮은 카드가 없어지는 조합은 내지 않아요. 그 조합의 장수가 내 남은 장수와 같을 때는 예외예요.
tichu-partner-leaves-your-play = 내가 이기고 있는 카드는 밟지 않아요. 소원 때문에 내야 하거나, 상대의 남은 장수가 그 위에 내고 나가기에 딱 맞을 때는 예외예요.
tichu-partner-covers-your-play = 그 상대가 바로 다음 차례이고 내 카드가 Q보다 낮으면, 폭탄을 쓰거나 나가지 않고도 가능할 때 내 카드 위에 내서 막아요.

tichu-guide-wishes = 파트너의 소원
tichu-partner-wish-for-gift = 참새를 싱글로 내면 다음 사람에게 준 숫자를 소원으로 빌어요. 그 카드가 특수 카드이거나, 이미 나왔거나, 나에게도 같은 숫자를 줬을 때는 예외예요.
tichu-partner-wish-not-for-gift = 상대에게 준 숫자는 소원으로 빌지 않아요.
tichu-partner-wish-not-yours = 나에게 준 숫자는 소원으로 빌지 않아요.
tichu-partner-wish-spares-call = 내 티츄의 성패가 갈리기 전에는 다음 사람이 바로 들어줄 수 있다는 걸 알 때만 소원을 빌어요.

tichu-guide-play = 폭탄, 용, 마지막 카드
tichu-partner-spares-your-ace = 내 A를 봉황이나 용으로 밟지 않아요. 밟고 나서 남는 조합 중 밟힐 만한 것이 하나 이하이거나, 자기가 티츄를 불렀는데 내 카드가 한 장 남았을 때는 예외예요.
tichu-partner-bombs-out-of-turn = 티츄가 걸려 있는 상대가 카드를 내서 세 장 이하가 되면, 폭탄이 있을 때 차례가 아니어도 터뜨려요. 그러다 티츄를 부른 나보다 먼저 나가게 될 때는 예외예요.
tichu-partner-bombs-searched = 티츄가 걸려 있는 상대가 카드를 내서 세 장 이하가 되면, 폭탄이 있을 때 차례가 아니어도 터뜨려요. 그러다 티츄를 부른 나보다 먼저 나가게 될 때와, 상대에게 두세 장이 남았는데 수를 읽어 보니 기다리는 쪽이 나을 때는 예외예요.
tichu-partner-bombs-in-turn = 자기 차례에도 달리 이길 카드가 없으면 똑같이 해요.
tichu-partner-dragon = 용으로 딴 트릭은 카드가 더 많은 상대에게 줘요. 나간 사람이 있고 끝까지 읽어 보니 다른 쪽이 나을 때는 예외예요.
tichu-partner-dragon-searched = 용으로 딴 트릭은 카드가 더 많은 상대에게 줘요. 수를 읽어 보니 다른 쪽이 나을 때는 예외예요.
tichu-partner-endings = 두 명만 남으면 모든 카드를 알 수 있으므로, 실력이 닿는 데까지 수를 읽어요.

"""The words of each language, by what they mean in a log. tokens.py explains the meanings.

Case and accents do not matter. A star ends a stem, and an underscore joins two words. Numbers
count from zero, with a slash between words for the same one.
"""

ENGLISH = {
    "numbers": "zero/no one two three four five six seven eight nine ten",
    "bull": "bull bulls black blacks red reds hit hits eat eats strike strikes exact exactly "
    "exacts fermi fermis perfect dead",
    "cow": "cow cows white whites blow blows bite bites ball balls misplaced pico picos partial "
    "partials partially near close inexact displaced injured wounded",
    "miss": "miss misses out outs bagel absent",
    "nothing": "none nothing nil bagels bagles ∅ ø",
    "all": "all",
    "rest": "other",
    "right": "correct correctly right",
    "good": "well good match matches matched matching found present common",
    "wrong": "wrong wrongly incorrect incorrectly badly bad different elsewhere "
    "another somewhere_else off swapped mixed",
    "not": "not isn aren doesn don ain never neither nor almost nearly out_of",
    "but": "but though although however yet",
    "place": "order belong* "
    "place places placed position positions positioned location locations spot "
    "spots slot slots",
    "thing": "digit digits number numbers num numeral numerals colour colours color colors peg "
    "pegs pin pins symbol symbols letter letters code codes value values piece pieces",
    "unit": "guesses tries attempts turns moves rounds chances lives left remaining remain points "
    "seconds sec ms min minutes times possibilities possible candidates options",
    "guess": "guess guessed try tried attempt move call enter input type submit proposal",
    "turn": "turn round row step nr",
    "answer": "answer answers result results feedback response reply score hint hints clue clues "
    "grade output",
    "win": "win won congrat* did_it solved cracked bingo victory success got_it "
    "guessed_it guessed_the found_it",
    "lose": "lose lost sorry failed",
    "secret": "secret solution hidden was",
    "invalid": "invalid error illegal duplicate duplicates must",
    "example": "example like such_as eg e_g",
    "rival": "computer cpu com opponent rival enemy ai bot",
    "player": "player name who user side team",
    "note": "note notes comment comments remark remarks time date strategy method",
    "blank": "blank empty hole",
    "summary": "total totals sum average mean",
    "title": "game log mastermind numer0n numeron welcome",
    "filler": "a an and is are the its in of it at to you your my i me have has got get there "
    "that this with for both only please what next again now new s count first second "
    "third fourth fifth sixth seventh eighth ninth tenth last final st nd rd th then make",
}

SPANISH = {
    "numbers": "cero/ningun/ninguna uno/una/un dos tres cuatro cinco seis",
    "bull": "fija fijas toro toros fama famas muerto muertos negra negras negro negros",
    "cow": "pica picas vaca vacas toque toques herido heridos blanca blancas blanco blancos "
    "regular regulares",
    "nothing": "nada ninguno",
    "right": "correcto correcta correctos correctas",
    "good": "acierto aciertos",
    "wrong": "incorrect* equivocad* erroneo erronea",
    "not": "no_esta no_estan no_en fuera",
    "but": "pero",
    "place": "posicion posiciones lugar lugares sitio sitios colocad* ubicad*",
    "thing": "numero numeros cifra cifras digito digitos colores ficha fichas codigo combinacion",
    "unit": "intentos restantes quedan",
    "guess": "intento jugada ingresa ingrese introduce introduzca",
    "turn": "turno ronda",
    "answer": "resultado respuesta pista",
    "win": "ganaste ganado felicidades felicitaciones enhorabuena adivinaste",
    "lose": "perdiste perdido",
    "secret": "secreto secreta clave",
    "invalid": "invalido invalida",
    "example": "ejemplo",
    "rival": "computadora ordenador maquina",
    "player": "jugador",
    "title": "juego partida",
    "filler": "y en el la los las su tu es son esta estan sus ambos tienes hay",
}

GERMAN = {
    "numbers": "null/kein/keine eins/ein/eine zwei drei vier funf sechs",
    "bull": "bulle bullen stier stiere ochse ochsen schwarz* volltreffer",
    "cow": "kuh kuhe kuehe weiss*",
    "nothing": "nichts",
    "right": "richtig* korrekt*",
    "good": "treffer",
    "wrong": "falsch*",
    "not": "nicht",
    "but": "aber jedoch",
    "place": "stelle stellen platz platzen ort platziert plaziert positioniert positionen",
    "thing": "nummer nummern zahl zahlen ziffer ziffern farbe farben stift stifte",
    "unit": "versuche versuchen ubrig",
    "guess": "versuch tipp eingabe zug",
    "turn": "runde",
    "answer": "ergebnis antwort bewertung hinweis",
    "win": "gewonnen gluckwunsch erraten geknackt",
    "lose": "verloren",
    "secret": "geheim* losung",
    "invalid": "ungultig* fehler",
    "example": "beispiel",
    "rival": "gegner",
    "player": "spieler",
    "title": "spiel",
    "filler": "und an in ist sind der die das am dein deine ihr du hast davon",
}

FRENCH = {
    "numbers": "aucun/aucune un/une deux trois quatre cinq",
    "bull": "taureau taureaux noir noirs noire noires rouge rouges",
    "cow": "vache vaches blanc blancs blanche blanches",
    "nothing": "rien",
    "right": "corrects correcte correctes juste justes",
    "good": "bien bon bons bonne bonnes",
    "wrong": "mal mauvais* faux",
    "not": "pas",
    "but": "mais",
    "place": "placee placees endroit emplacement positionne*",
    "thing": "chiffre chiffres nombre nombres couleur couleurs pion pions combinaison",
    "unit": "essais coups restants",
    "guess": "essai proposition tentative coup entrez",
    "turn": "tour",
    "answer": "resultat reponse indice",
    "win": "gagne bravo felicitations",
    "lose": "perdu",
    "invalid": "invalide erreur",
    "example": "exemple",
    "rival": "ordinateur adversaire",
    "player": "joueur",
    "title": "jeu partie",
    "filler": "et sa leur est sont le les votre vous avez de dont",
}

RUSSIAN = {
    "numbers": "ноль один/одна/одно два/две три четыре",
    "bull": "бык*",
    "cow": "коров*",
    "nothing": "ничего нет ни_одна ни_одной",
    "right": "верн* верен правильн* угадан*",
    "wrong": "неверн* неправильн* друг* чуж*",
    "place": "мест* позици* располож*",
    "all": "все",
    "but": "но",
    "thing": "число числа цифр*",
    "unit": "попыток ходов осталось",
    "guess": "ход попытка введите вариант",
    "answer": "ответ результат",
    "win": "победа выиграли угадали поздравляем поздравляю",
    "not": "не",
    "secret": "загадан*",
    "invalid": "ошибка",
    "rival": "компьютер*",
    "player": "игрок",
    "title": "игра",
    "filler": "и а ваш ваше вы на в своем своём своих стоит стоят обе",
}

JAPANESE = {
    "bull": "ヒット イート ストライク",
    "cow": "ブロー バイト ボール",
    "miss": "アウト",
    "nothing": "なし",
    "thing": "数字 個",
    "unit": "桁 残り",
    "guess": "予想 予測 入力 コール 回答",
    "turn": "回目 ターン 回",
    "answer": "結果 判定",
    "win": "正解 おめでとう クリア 当たり 勝ち",
    "not": "不正解",
    "lose": "残念 負け 正解は",
    "secret": "答え",
    "invalid": "エラー 無効",
    "example": "例",
    "rival": "コンピュータ 相手",
    "player": "プレイヤー",
    "title": "ヌメロン ゲーム",
    "filler": "です を の は してください して下さい あなた 第 数",
}

KOREAN = {
    "bull": "스트라이크",
    "cow": "볼",
    "miss": "아웃",
    "nothing": "낫싱",
    "thing": "숫자",
    "unit": "자리",
    "guess": "입력 시도 추측",
    "turn": "번째 회",
    "answer": "결과",
    "win": "정답입니다 축하 홈런 맞히셨습니다",
    "secret": "정답",
    "invalid": "잘못 오류",
    "rival": "컴퓨터",
    "title": "야구 게임",
    "filler": "입니다 를 을 해주세요 하세요",
}

CHINESE = {
    "numbers": "零 一 两/兩/二 三 四",
    "nothing": "没有一个 沒有一個 没有 沒有",
    "all": "所有 全部",
    "right": "正确 正確 对 對",
    "wrong": "不正确 不正確 不对 不對 错误 錯誤 错 錯",
    "but": "但是 但",
    "place": "位置",
    "thing": "号码 號碼 數字",
    "bull": "公牛",
    "cow": "母牛 奶牛",
    "unit": "位",
    "guess": "猜测 猜測 猜 输入 輸入",
    "turn": "次 轮 輪",
    "answer": "结果 提示",
    "win": "恭喜 猜对了 猜對了",
    "secret": "答案",
    "invalid": "输入错误 輸入錯誤",
    "rival": "电脑 電腦",
    "player": "玩家",
    "title": "游戏 遊戲",
    "filler": "请 請 你 的 个 都 而且 且 是 有 也",
}

LANGUAGES = ENGLISH, SPANISH, GERMAN, FRENCH, RUSSIAN, JAPANESE, KOREAN, CHINESE

LETTERS = {"bull": "a h e s r f t n б", "cow": "c w p v k к", "miss": "o m", "either": "b"}
"""These label a count only when they stand right beside it."""

B_IS_BULLS = "bull bulls black blacks c cow cows w white whites k"
B_IS_COWS = (
    "a h hit hits e eat eats s strike strikes n blow blows bite bites ball balls "
    "ヒット イート ストライク 스트라이크 ブロー バイト ボール 볼"
)
"""Where one of these is used, a lone B has that meaning."""

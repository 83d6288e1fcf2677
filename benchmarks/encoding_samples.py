"""Small PGN files and entry lists in the encodings that came before Unicode."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple


class Language(NamedTuple):
    encoding: str
    surnames: str
    first_names: str
    places: str
    comments: str  # They are separated by |.


LANGUAGES = {
    "German": Language(
        "cp1252",
        "Müller Hübner Schäfer Köhler Weiß Krämer Schmidt Pähtz Sämisch Grünfeld Becker Groß",
        "Jürgen Jörg Günter Hans Björn Klaus Käthe Uwe",
        "München Köln Nürnberg Zürich Berlin Düsseldorf",
        "Weiß steht besser|Ein schöner Zug|Schwarz hätte den Läufer schlagen müssen|„Zeitnot“",
    ),
    "French": Language(
        "cp1252",
        "Lefèvre Chéron Bacrot Degraève Bénard Lemaître Côté Moreau Noël Sébag Prié Dupont",
        "André François Étienne Hélène Joël Jérôme Anaïs Paul",
        "Besançon Nîmes Orléans Paris Genève Montréal",
        "Très bien joué|Les Blancs gagnent une pièce|Il fallait jouer à l’aile dame|Forcé",
    ),
    "Spanish": Language(
        "cp1252",
        "Peña Muñoz García Pérez Ibáñez López Domínguez Vallejo Antón Núñez Martínez Ruiz",
        "José Raúl María Iván Jesús Andrés Begoña Pablo",
        "León Málaga Logroño Madrid Bogotá Cádiz",
        "¡Qué jugada!|Las blancas están mejor|La única defensa|Pequeña ventaja|¿Por qué no?",
    ),
    "Portuguese": Language(
        "cp1252",
        "Leitão Gonçalves Araújo Simões Magalhães Silva Conceição Fernandes Brandão Sá",
        "João António Luís Sérgio Inês Vitória Rui Estêvão",
        "Évora Brasília Lisboa Guimarães Maceió Porto",
        "As brancas estão melhor|Posição difícil|Não há defesa|Um lance ótimo",
    ),
    "Italian": Language(
        "cp1252",
        "Rossi Calò Cantù Forlì Bianchi Pagano Scirè Mulè",
        "Niccolò Luca Giosuè Sara Noè Marco",
        "Forlì Cefalù Roma Cantù",
        "Il Bianco è in vantaggio|Più forte|Una novità|Perché no?",
    ),
    "Nordic": Language(
        "cp1252",
        "Sørensen Ståhlberg Åkesson Jørgensen Hansen Lundström Kjær Mäkinen Østenstad Høi Berg",
        "Bjørn Søren Pål Göran Åsa Jørn Päivi Lars",
        "Tromsø Malmö Århus København Oslo Västerås",
        "Hvit står bedre|Ett dåligt drag|Sort må opgive|Et stærkt træk",
    ),
    "Icelandic": Language(
        "cp1252",
        "Ólafsson Pétursson Þórhallsson Stefánsson Guðmundsson Árnason Hjartarson",
        "Friðrik Jóhann Þröstur Héðinn Helgi Guðrún",
        "Reykjavík Akureyri Hafnarfjörður",
        "Hvítur stendur betur|Góður leikur",
    ),
    "English": Language(
        "cp1252",
        "Smith O’Kelly Jones Réti Taylor Grünfeld Brown Wilson Adams",
        "John Mary Zoë Peter René Ann",
        "London Hastings Leeds",
        "White’s best try|“A blunder”|Black is better – just|And so on…|Drawn, ½-½|A £5 prize|±",
    ),
    "Polish": Language(
        "cp1250",
        "Świercz Soćko Wójcik Dąbrowski Kamiński Woźniak Zieliński Nowak Krasenków Bartoszczyk",
        "Radosław Michał Paweł Małgorzata Łukasz Jan Bartłomiej Grażyna",
        "Łódź Kraków Wrocław Poznań Gdańsk Warszawa",
        "Białe stoją lepiej|Błąd|Czarne się poddały|Ciekawa ofiara jakości",
    ),
    "Czech": Language(
        "cp1250",
        "Dvořák Novák Černý Láznička Procházka Hráček Štoček Navara Kučera Růžička",
        "Jiří Tomáš Zbyněk Vlastimil Kateřina Lukáš Štěpán Petr",
        "Plzeň Praha Třinec Brno Děčín Košice",
        "Dobrý tah|Bílý stojí lépe|Černý se vzdal|Hrubá chyba v časové tísni",
    ),
    "Hungarian": Language(
        "cp1250",
        "Szabó Polgár Lékó Erdős Szűcs Almási Tóth Kovács Győri Nagy",
        "László Gergő Zoltán Ernő Judit Péter Benő",
        "Győr Pécs Budapest Kecskemét",
        "Világos előnyben van|Erős lépés|Sötét feladta",
    ),
    "Croatian": Language(
        "cp1250",
        "Šarić Kožul Ljubojević Gligorić Kovačević Đurić Horvat Ivanišević",
        "Ivan Zdenko Miloš Đorđe Saša Željko",
        "Šibenik Zagreb Poreč Niš",
        "Bijeli stoji bolje|Odličan potez|Greška",
    ),
    "Russian": Language(
        "cp1251",
        "Таль Карпов Иванов Смыслов Петросян Ботвинник Кузнецов Соколов Чигорин Алёхин",
        "Михаил Анатолий Сергей Василий Ольга Юрий Ян",
        "Москва Сочи Рига Казань Киев",
        "Хороший ход|Белые стоят лучше|Ошибка|Чёрные сдались|и мат",
    ),
    "Russian comments": Language(
        "cp1251", "Tal Karpov Ivanov", "Mikhail Anatoly", "Moscow Riga",
        "Хороший ход|Белые стоят лучше|Ошибка|Чёрные сдались|Единственная защита|Новинка",
    ),
    "Ukrainian": Language(
        "cp1251",
        "Іванчук Пономарьов Музичук Коробов Ельянов Шевченко",
        "Василь Марія Андрій Євген Сергій",
        "Київ Львів Харків",
        "Білі стоять краще|Помилка|Єдиний хід",
    ),
    "Greek": Language(
        "cp1253",
        "Παπαδόπουλος Μπανίκας Κοτρωνιάς Νικολάου Γεωργίου",
        "Γιώργος Νίκος Μαρία Βασίλης",
        "Αθήνα Πάτρα Ηράκλειο",
        "Καλή κίνηση|Τα λευκά στέκονται καλύτερα|Λάθος",
    ),
    "Turkish": Language(
        "cp1254",
        "Yılmaz Şahin Öztürk Çelik Doğan Erdoğmuş Aydın Kaya Işık",
        "Mustafa Barış Yağız İbrahim Ayşe Gül",
        "İstanbul İzmir Ankara Muğla",
        "İyi bir hamle|Beyaz üstün|Siyah kazanır",
    ),
    "Hebrew": Language(
        "cp1255", "כהן לוי גלפנד מזרחי פרידמן", "דוד משה בוריס שרה", "חיפה ירושלים אילת",
        "מסע טוב|ללבן יש יתרון|טעות",
    ),
    "Arabic": Language(
        "cp1256", "أمين عدلي صالح المصري حسن", "أحمد محمد باسم فاطمة", "القاهرة دبي تونس",
        "نقلة جيدة|الأبيض أفضل|خطأ",
    ),
    "Baltic": Language(
        "cp1257",
        "Bērziņš Kalniņš Šulskis Čmilytė Ozoliņš Kazlauskas Žukauskas Miezis",
        "Jānis Māris Šarūnas Eglė Artūrs",
        "Rīga Liepāja Klaipėda Panevėžys",
        "Labs gājiens|Baltieji laimėjo|Kļūda",
    ),
    "Simplified Chinese": Language(
        "gbk", "王 李 张 丁 侯 陈 刘 韦 谢 余", "小明 立人 逸凡 军 伟 文君 泱漪 奕",
        "北京 上海 深圳 全国锦标赛", "好棋|白方占优|黑方认输|唯一的防守",
    ),
    "Traditional Chinese": Language(
        "big5", "王 李 張 陳 劉 林 黃 吳", "小明 志偉 雅婷 俊傑 家豪 怡君",
        "台北 高雄 香港 全國錦標賽", "好棋|白方佔優|黑方認輸|唯一的防守",
    ),
    "Korean": Language(
        "euc_kr", "김 이 박 최 정 강", "민준 서연 지훈 현우 수빈 영희",
        "서울 부산 인천 전국대회", "좋은 수|백이 유리하다|흑 기권|실수",
    ),
    "Japanese": Language(
        "shift_jis", "佐藤 鈴木 高橋 羽生 小島 南條 能登", "太郎 善治 慎也 さくら 花子 十郎",
        "東京 大阪 名古屋 全日本選手権", "好手|白が優勢|ポーンを取る|黒の投了|可能な手",
    ),
}  # fmt: skip

MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {}4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 1-0"


def random_name(language: Language, rng: random.Random) -> str:
    surname = rng.choice(language.surnames.split())
    first_name = rng.choice(language.first_names.split())
    is_spaced = language.encoding.startswith("cp")
    return f"{surname}, {first_name}" if is_spaced else surname + first_name


def random_game(language: Language, rng: random.Random) -> str:
    comment = rng.choice(language.comments.split("|"))
    return (
        f'[Event "Open"]\n[Site "{rng.choice(language.places.split())}"]\n'
        f'[Date "2020.01.05"]\n[Round "1"]\n[White "{random_name(language, rng)}"]\n'
        f'[Black "{random_name(language, rng)}"]\n[Result "1-0"]\n\n'
        + MOVES.format(f"{{{comment}}} " if rng.random() < 0.5 else "")
        + "\n\n"
    )


def games(language: Language, count: int, rng: random.Random) -> str:
    return "".join(random_game(language, rng) for _ in range(count))


def entry_list(language: Language, count: int, rng: random.Random) -> str:
    rows = (f"{random_name(language, rng)};{rng.randrange(1000, 2400)}\n" for _ in range(count))
    return "Name;Rating\n" + "".join(rows)


def samples(language: Language, kind: str, size: int, count: int) -> Iterator[str]:
    """Yield up to `count` texts of `size` games or entries each. None is all ASCII."""
    rng = random.Random(f"{kind} {size} {language.places}")
    write = games if kind == "games" else entry_list
    texts = (write(language, size, rng) for _ in range(10 * count))
    return islice((text for text in texts if not text.isascii()), count)

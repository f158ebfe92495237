## One room, before the deal

room-title = Jedna místnost
button-names = Jména
field-names = Hráči v pořadí, v jakém sedí
field-names-example = Ada, Bob, Cyril, Dana
room-names = **Hráči ({ $count })** v pořadí, v jakém sedí:
room-roles = Role
room-ways = Jak budete hrát
room-ways-about =
    👆 Vedeš hru a role rozdáš poklepáním na hlavu.
    📱 Vedeš hru a telefon jednou obejde kruh, aby ukázal role.
    🔄 Hrají všichni a telefon koluje každou noc.
button-room-tapped = Vést a klepat na hlavy
button-room-shown = Vést a ukázat role
button-room-passed = Hrát bez vypravěče
room-settings = Platí jen pro tuto místnost. Hodiny v ní neběží a hlasuje se zvednutím ruky.
refused-room-full = Jmen je { $count } a do hry se jich vejde nejvýš { $limit }.
refused-room-too-few = Hra potřebuje aspoň { $minimum } hráče. Chybí ještě { $missing }; doplň je pod tlačítkem **Jména**.
refused-room-name = Tohle jako jméno použít neumím: { $name }. Jméno musí být vidět a mít nejvýš { $limit } znaků. Nechybí čárka?
refused-room-namesakes = Tato jména jsou tu dvakrát, nebo se pletou s jiným: { $names }. Rozliš je pod tlačítkem **Jména**, třeba iniciálou.
refused-room-moved-on = Jiné klepnutí bylo rychlejší. Podívej se na obrazovku a zkus to znovu.
refused-cannot-undo = To už zaznělo a vrátit to nejde.
room-running = Jedna hra ti běží. Dohraj ji, nebo ji ukonči pod tlačítkem **Více**, a pak začni s těmito jmény:
room-gone = Tuto místnost už uloženou nemám. Novou založíš přes `/mafiani vyprávět`.

## With a leader

room-heads-title = Rozdávání
room-heads = Všichni zavřete oči. Vyjmenuji role a u každé obejdu kruh. Komu poklepu na hlavu, ten ji má.
room-tap = Poklepej: { $names }
room-tap-nobody = Nemá ji nikdo. I tak ji jmenuj a obejdi kruh.
room-heads-done = Kdo poklepání necítil, je poctivý občan.
room-night-led = Všichni zavřou oči.
room-call = Probouzí se: { $role }.
room-call-by-touch = Na řadě je: { $role }. Oči otevři, až se dotknu tvého ramene.
room-sleep = Usíná: { $role }.
room-gifts = Kdo má dárek
room-awake = Vzhůru: { $name }
room-touch = Beze slova se dotkni ramene: { $name }
room-nobody-answers = Nikdo se neprobudí. Nedej to znát: **vyčkej** asi { $seconds } sekund a dělej, jako by někdo ukazoval.
room-no-move = Dnes není co volit. I tak **vyčkej** asi { $seconds } sekund.
room-points = { $question }: klepni na to, na co hráč ukazuje.
room-chosen = Zvoleno: { $names }
room-nod = Přikývni
room-shake = Zavrť hlavou
room-show-victim = Ukaž, koho zvolila mafie: { $names }
room-no-victim = Zavrť hlavou: mafie nezvolila nikoho.
room-mafia = Probouzejí se mafiáni a ukazují na jednoho z vás.
room-mafia-meet = Probouzejí se mafiáni a prohlížejí si jeden druhého.
room-mafia-sleep = Mafiáni usínají.
room-victim = Klepni na toho, na kom se shodli. Když se neshodnou, stiskni **Dál**.
room-second-victim = Zvedni dva prsty: dnes volí dvakrát. Klepni na jejich druhou volbu.
button-killer = Poslední ukazuje: { $name }
room-walk-title = Obchůzka se zprávami
room-walk = Nechte oči zavřené. Koho se dotknu, podívá se, co mu ukážu, a zase je zavře.
room-walk-about = Pomalu obejdi celý kruh, i kdyby žádná zpráva nebyla.
room-walk-stop = Dotkni se ramene: { $name }. Další obrazovku ukaž jen tomuto hráči.
button-show-it = Ukázat
button-all-roles = Všechny role

## When the phone goes round

room-night-passed = Telefon jde kolem dokola. Každý klepne stejněkrát, takže se podle toho nikdo nepozná.
room-hand-over-title = Předej telefon
room-hand-over = Na další obrazovku se smí dívat jen tento hráč.
button-it-is-me = Jsem { $name }
button-hide = Hotovo
room-no-news = Nic nového pro tebe nemám. I tak chvilku počkej, jako když čteš.
room-sign = Tvůj tajný kód je **{ $sign }**. Zapamatuj si ho a nikomu ho neříkej: bez něj ve dne roli nepoužiješ.
room-sign-needed = Pokračovat může jen { $name }, a to s tajným kódem, který každou noc vidí na své obrazovce. Zadej ho tak, aby ho nikdo neviděl.
field-sign = Tvůj tajný kód (tři číslice)
room-sign-misses = Dnešní nezdařené pokusy podle jména, pod kterým byly zadány:
refused-sign-missed = Nic se nestalo. Buď kód nesouhlasí, nebo to tento hráč teď udělat nemůže.
refused-sign-wait = Dnes už se několik pokusů nezdařilo. Další bude možný za { $seconds } s.

## By day, and at the end

room-hands = Debatujte, jak dlouho chcete, a pak hlasujte zvednutím ruky. Klepni na jméno a zadej, kdo pro ně hlasoval.
room-points-openly = Přede všemi volí { $name }. Klepni na tuto volbu.
button-close-vote = Uzavřít hlasování
button-room-more = Více
room-kept = Hra se ukládá po každém klepnutí. Kdyby tento panel zmizel, vrátí ho `/mafiani vyprávět`.
button-room-stop = Ukončit hru
room-stop-sure = Hra skončí bez vítěze a ukážou se všechny role.
button-room-picture = Obrázek
button-room-story = Příběh
button-room-record = Záznam
room-no-files = Tady nesmím přikládat soubory. Napiš mi `/mafiani vyprávět` do soukromé zprávy a pošlu ho tam.
button-room-handed = Vést, karty jsou rozdané
room-by-hand = Ručně zadané role: { $count }. Případné další se vylosují. Mají-li lidé tištěné karty, zadej všechny.

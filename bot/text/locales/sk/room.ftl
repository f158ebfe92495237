## One room, before the deal

room-title = Jedna miestnosť
button-names = Mená
field-names = Hráči v poradí, v akom sedia
field-names-example = Ada, Bob, Cyril, Dana
room-names = **Hráči ({ $count })** v poradí, v akom sedia:
room-roles = Roly
room-ways = Ako budete hrať
room-ways-about =
    👆 Vedieš hru a roly rozdáš poklepaním po hlave.
    📱 Vedieš hru a telefón raz obíde kruh, aby ukázal roly.
    🔄 Hrajú všetci a telefón koluje každú noc.
button-room-tapped = Viesť a klepať po hlavách
button-room-shown = Viesť a ukázať roly
button-room-passed = Hrať bez rozprávača
room-settings = Platí len pre túto miestnosť. Hodiny v nej nebežia a hlasuje sa zdvihnutím ruky.
refused-room-full = Mien je { $count } a do hry sa ich zmestí najviac { $limit }.
refused-room-too-few = Hra potrebuje aspoň { $minimum } hráčov. Chýba ešte { $missing }; doplň ich pod tlačidlom **Mená**.
refused-room-name = Toto ako meno použiť neviem: { $name }. Meno musí byť vidieť a mať najviac { $limit } znakov. Nechýba čiarka?
refused-room-namesakes = Tieto mená sú tu dvakrát, alebo sa pletú s iným: { $names }. Rozlíš ich pod tlačidlom **Mená**, napríklad iniciálou.
refused-room-moved-on = Iné ťuknutie bolo rýchlejšie. Pozri sa na obrazovku a skús to znova.
refused-cannot-undo = To už zaznelo a vrátiť to nejde.
room-running = Jedna hra ti beží. Dohraj ju, alebo ju ukonči pod tlačidlom **Viac**, a potom začni s týmito menami:
room-gone = Túto miestnosť už uloženú nemám. Novú založíš cez `/mafiani narrate` (po česky `vyprávět`).

## With a leader

room-heads-title = Rozdávanie
room-heads = Všetci zavrite oči. Vymenujem roly a pri každej obídem kruh. Komu poklepem po hlave, ten ju má.
room-tap = Poklep: { $names }
room-tap-nobody = Nemá ju nikto. Aj tak ju menuj a obíď kruh.
room-heads-done = Kto poklepanie necítil, je poctivý občan.
room-night-led = Všetci zavrú oči.
room-call = Prebúdza sa: { $role }.
room-call-by-touch = Na rade je: { $role }. Oči otvor, až keď sa dotknem tvojho pleca.
room-sleep = Zaspáva: { $role }.
room-gifts = Kto má darček
room-awake = Hore: { $name }
room-touch = Bez slova sa dotkni pleca: { $name }
room-nobody-answers = Nikto sa neprebudí. Nedaj to najavo: **počkaj** asi { $seconds } sekúnd a rob, akoby niekto ukazoval.
room-no-move = Dnes niet čo voliť. Aj tak **počkaj** asi { $seconds } sekúnd.
room-points = { $question }: ťukni na to, na čo hráč ukazuje.
room-chosen = Zvolené: { $names }
room-nod = Prikývni
room-shake = Pokrúť hlavou
room-show-victim = Ukáž, koho zvolila mafia: { $names }
room-no-victim = Pokrúť hlavou: mafia nezvolila nikoho.
room-mafia = Prebúdzajú sa mafiáni a ukazujú na jedného z vás.
room-mafia-meet = Prebúdzajú sa mafiáni a obzerajú si jeden druhého.
room-mafia-sleep = Mafiáni zaspávajú.
room-victim = Ťukni na toho, na kom sa zhodli. Ak sa nezhodnú, stlač **Ďalej**.
room-second-victim = Zdvihni dva prsty: dnes volia dvakrát. Ťukni na ich druhú voľbu.
button-killer = Posledný ukazuje: { $name }
room-walk-title = Obchôdzka so správami
room-walk = Nechajte oči zavreté. Koho sa dotknem, pozrie sa, čo mu ukážem, a znova ich zavrie.
room-walk-about = Pomaly obíď celý kruh, aj keby žiadna správa nebola.
room-walk-stop = Dotkni sa pleca: { $name }. Ďalšiu obrazovku ukáž len tomuto hráčovi.
button-show-it = Ukázať
button-all-roles = Všetky roly

## When the phone goes round

room-night-passed = Telefón ide dookola. Každý ťukne rovnako veľa ráz, takže sa podľa toho nikto nespozná.
room-hand-over-title = Podaj telefón
room-hand-over = Na ďalšiu obrazovku sa smie pozerať len tento hráč.
button-it-is-me = Som { $name }
button-hide = Hotovo
room-no-news = Nič nové pre teba nemám. Aj tak chvíľu počkaj, ako keď čítaš.
room-sign = Tvoj tajný kód je **{ $sign }**. Zapamätaj si ho a nikomu ho nehovor: bez neho cez deň rolu nepoužiješ.
room-sign-needed = Pokračovať môže len { $name }, a to s tajným kódom, ktorý každú noc vidí na svojej obrazovke. Zadaj ho tak, aby ho nikto nevidel.
field-sign = Tvoj tajný kód (tri číslice)
room-sign-misses = Dnešné neúspešné pokusy podľa toho, v koho mene boli zadané:
refused-sign-missed = Nič sa nestalo. Buď kód nesedí, alebo to tento hráč teraz urobiť nemôže.
refused-sign-wait = Dnes už niekoľko pokusov nevyšlo. Ďalší bude možný o { $seconds } s.

## By day, and at the end

room-hands = Debatujte, ako dlho chcete, a potom hlasujte zdvihnutím ruky. Ťukni na meno a zadaj, kto zaň hlasoval.
room-points-openly = Pred všetkými volí { $name }. Ťukni na túto voľbu.
button-close-vote = Uzavrieť hlasovanie
button-room-more = Viac
room-kept = Hra sa ukladá po každom ťuknutí. Keby tento panel zmizol, vráti ho `/mafiani narrate` (po česky `vyprávět`).
button-room-stop = Ukončiť hru
room-stop-sure = Hra sa skončí bez víťaza a ukážu sa všetky roly.
button-room-picture = Obrázok
button-room-story = Príbeh
button-room-record = Záznam
room-no-files = Tu nesmiem prikladať súbory. Napíš mi `/mafiani narrate` (po česky `vyprávět`) do súkromnej správy a pošlem ho tam.
button-room-handed = Viesť, karty sú rozdané
room-by-hand = Ručne zadané roly: { $count }. Prípadné ďalšie sa vyžrebujú. Ak majú ľudia tlačené karty, zadaj všetky.

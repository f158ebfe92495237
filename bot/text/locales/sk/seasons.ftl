### Seasons and achievements.

command-season = season
command-season-about = Tabuľka sezóny. Správca servera tu sezóny začína a ukončuje
season-title = Sezóna
no-season = Na tomto serveri ešte žiadna sezóna nebola. Správca servera ju tu môže začať.
season-rule = V každej dohranej hre aspoň { $people } ľudí sú za výhru { $win } body a za prehru { $stay }, ak neodídeš predčasne.
season-since = od { $date }
season-empty = Zatiaľ sa nezapočítala žiadna hra.
season-score = **{ $points }** { $points ->
        [one] bod
        [few] body
       *[other] bodov
    } · výhry: { $wins } z { $games }
season-so-far = Priebežné poradie
season-final = Konečné poradie
season-example = Zima 2027
season-end-question = Ukončiť sezónu „{ $name }“? Jej tabuľka zostane, ale žiadna ďalšia hra sa do nej nezapočíta.
season-exported = Tabuľka sezóny „{ $name }“ pre tabuľkový procesor.
field-season = Názov sezóny
menu-season = Iná sezóna…
button-begin-season = Začať sezónu
button-end-season = Ukončiť sezónu
button-post-season = Vyvesiť do kanála
button-export-season = Stiahnuť ako CSV
column-place = Poradie
column-player = Hráč
column-points = Body
column-games = Hry
column-wins = Výhry
refused-season-manager-only = Sezónu môže začať alebo ukončiť len správca servera.
refused-season-name = Názov sezóny musí obsahovať písmeno alebo číslicu a smie mať najviac { $limit } znakov.
refused-season-running = Sezóna „{ $name }“ ešte beží. Najprv ju ukonči.
refused-season-twin = Sezóna „{ $name }“ už na tomto serveri bola. Vyber iný názov.
refused-too-many-seasons = Server môže mať najviac { $limit } sezón.
refused-post-after-the-game = V tomto kanáli beží hra. Vyves tabuľku po nej alebo v inom kanáli.
refused-too-many-posts = Tabuľka sa dá do jedného kanála vyvesiť { $limit }-krát za { $minutes } minút.
refused-cannot-post = Do tohto kanála sa mi nepodarilo napísať. Potrebujem ho vidieť, posielať v ňom správy a vkladať odkazy.

## Achievements. Their words suit every tone.

command-achievements = achievements
command-achievements-about = Odznaky, ktoré máš na tomto serveri ty alebo iný hráč
achievements-title = Odznaky
achievements-count = **{ $name }**: { $count } z { $of }
achievement-first-hunch = Prvé tušenie
achievement-first-hunch-about = Ako Cattani odhaľ mafiána hneď prvú noc.
achievement-bloodhound = Ňuchač
achievement-bloodhound-about = Ako Cattani odhaľ dvoch mafiánov.
achievement-case-closed = Prípad uzavretý
achievement-case-closed-about = Ako Cattani zostaň v hre a vyhraj.
achievement-sharp-eye = Jastrabí zrak
achievement-sharp-eye-about = Za mestečko hlasuj aspoň tri dni a zakaždým za mafiána.
achievement-sixth-sense = Šiesty zmysel
achievement-sixth-sense-about = Dve noci podozrievaj mafiána, hoci nie si Cattani.
achievement-first-stone = Prvý kameň
achievement-first-stone-about = Daj prvý z aspoň troch hlasov, ktoré vyradia mafiána.
achievement-lone-voice = Hlas na púšti
achievement-lone-voice-about = Hlasuj za mafiána bez cudzej podpory, kým mestečko vyberie poctivého.
achievement-clean-hands = Čisté ruky
achievement-clean-hands-about = Vyhraj hru, v ktorej hlasovanie vyradí aspoň dvoch mafiánov a nikoho iného.
achievement-martyr = Nič v zlom
achievement-martyr-about = Nechaj sa vyradiť vlastným mestečkom a vyhraj s ním.
achievement-early-night = Skoro do perín
achievement-early-night-about = Vypadni z hry hneď prvú noc.
achievement-decoy = Volavka
achievement-decoy-about = Vydávaj sa v záujme mestečka za Cattaniho a vypadni v noci skôr ako on.
achievement-last-stand = O vlások
achievement-last-stand-about = Vyhraj za mestečko medzi poslednými dvoma v hre.
achievement-close-shave = S odretými ušami
achievement-close-shave-about = Ustoj druhé kolo hlasovania a zostaň v hre do konca.
achievement-guardian = Anjel strážny
achievement-guardian-about = Zachráň hráča, ktorého si vybrala mafia.
achievement-untouchable = Mimo podozrenia
achievement-untouchable-about = Vyhraj za mafiu po aspoň dvoch dňoch, keď na tebe nezostal jediný hlas.
achievement-lone-wolf = Vlk samotár
achievement-lone-wolf-about = Vyhraj za mafiu po strate všetkých kumpánov.
achievement-family-business = Rodinný podnik
achievement-family-business-about = Vyhraj s aspoň dvojčlennou mafiou, ktorá o nikoho neprišla.
achievement-judas = Nič osobné
achievement-judas-about = Za mafiu pomôž svojím hlasom vyradiť kumpána a vyhraj.
achievement-impostor = Falošný odznak
achievement-impostor-about = Za mafiu sa vyhlás za Cattaniho a vyhraj.
achievement-case-dropped = Prípad odložený
achievement-case-dropped-about = Za mafiu ukáž na Cattaniho v noci, keď vypadne.
achievement-last-laugh = Kto sa smeje naposledy
achievement-last-laugh-about = Vyhraj ako šašo.
achievement-true-love = Láska hory prenáša
achievement-true-love-about = Vyhraj v páre milencov z opačných strán.

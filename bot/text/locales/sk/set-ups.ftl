### Set-ups: choosing one, describing it in the lobby, and its odds.

## The menus and the form

page-rules-town = Roly mestečka
page-rules-mafia = Mafiáni a ich roly
page-rules-alone = Roly na vlastnú päsť
setting-set-up = Zostava: vlastná
set-up-with-sizes = { $name } ({ $fewest }–{ $most } hráčov)
form-set-up = Napísať či skopírovať zostavu
field-set-up = Roly oddelené čiarkami
refused-too-many-extra-roles = Špeciálnych rolí môže byť najviac { $limit }. Najprv niektoré odober.

## A mistake in a line

refused-set-up =
    { $mistake }
    Nič sa nezmenilo. Tu je tvoj text, môžeš ho skopírovať a opraviť:
    { $typed }
set-up-mistake = Pri znaku { $place }: { $fault }
set-up-meant = Nemá to byť „{ $meant }“?
set-up-fault-too-long = zostava smie mať najviac { $length } znakov a { $slots } miest.
set-up-fault-empty = chýba rola. Zostava vyzerá napríklad takto: `cattani, doctor, 2 mason`.
set-up-fault-disclosure = pred dvojbodku patrí `open`, `semi-open` alebo `closed`, nie „{ $word }“.
set-up-fault-role = rolu „{ $word }“ nepoznám. Všetky nájdeš v ponukách v **Nastaveniach**.
set-up-fault-tag = „{ $word }“ nie je druh roly. Za `any` patrí jedno z týchto slov: { $tags }.
set-up-fault-number = číslo v „{ $word }“ musí byť od 1 do { $most }.
set-up-fault-sizes = „{ $word }“ nie je počet hráčov. Napíš ho na koniec položky, napríklad `@9`, `@7-9` alebo `@10+`.
set-up-fault-modifier = „{ $word }“ nemá nočný ťah, ktorý by sa dal takto obmedziť.

## In the lobby

set-up-own = Vlastná zostava: { $line }
set-up-own-closed = Vlastná zostava, uzavretá
set-up-may-name-mafiosi = { $count }, ak zostava neurčí inak
set-up-slots = V hre budú: { $roles }.
set-up-draws-open = Čo sa vyžrebuje, sa dozvedia všetci.
set-up-draws-semi-open = Čo sa vyžrebuje, zostane tajné.
set-up-pool = Zostava je uzavretá: ktoré roly sa rozdajú a koľkokrát, zostane tajné, rovnako ako šance. Vyberá sa z týchto: { $roles }.
set-up-surprise = Zostava sa vyžrebuje pri štarte. Pre toľko hráčov je na výber: { $names }.
set-up-misfit = Táto zostava je stavaná pre { $fewest } až { $most } hráčov a pri tomto stole nemusí byť vyrovnaná.
refused-no-surprise = Prekvapenie mám len pre { $fewest } až { $most } hráčov. Zmeň počet hráčov alebo vyber inú zostavu v **Nastaveniach**.
refused-surprise-too-full = Popri prekvapení nie je miesto pre zvolené špeciálne roly alebo mafiánov. Vyber ho v **Nastaveniach** znova, tým sa zrušia.
refused-closed-set-up-misfit = Táto uzavretá zostava sa toľkým hráčom nedá rozdať. Pridaj hráčov alebo zmeň **Nastavenia**.
refused-set-up-too-long = Táto zostava je po rozpísaní pridlhá. Skráť ju v **Nastaveniach**.

## A draw from a tag

set-up-any-town = ktokoľvek z mestečka
set-up-any-mafia = ktokoľvek z mafie
set-up-any-alone = ktokoľvek na vlastnú päsť
set-up-any-investigator = niektorý vyšetrovateľ
set-up-any-protector = niektorý ochranca
set-up-any-support = niektorý pomocník
set-up-any-killer = niektorý bojovník
set-up-any-chaos = niektorý rozvracač
set-up-any-hidden = niektorá rola, o ktorej jej hráč nevie
set-up-any-harmless = niektorý neškodný samotár
set-up-any-menace = niektorá tretia strana

## Estimated odds

odds-coming = Počítače túto zostavu práve hrajú, aby odhadli šance…
odds-too-large = Na odhad šancí je tento stôl priveľký.
odds-failed = Šance sa teraz nepodarilo odhadnúť. Hrať môžete aj tak.
odds-estimated = Šance: { $chances } (±{ $margin } p. b., podľa { $games } hier medzi počítačmi).
odds-of = { $side } { $percent } %
odds-side-lovers = milenci
odds-side-alone = k tomu samotár
odds-side-nobody = remíza

## The shipped set-ups

setting-set-up-classic = Klasické roly
setting-set-up-classic-about = Mafiáni, Cattani a občania
setting-set-up-surprise = Prekvap ma
setting-set-up-surprise-about = Vyrovnaná zostava podľa počtu hráčov, vyžrebovaná pri štarte
setting-set-up-first-steps = Prvé kroky
setting-set-up-first-steps-about = Cattanimu pomáha doktor a šéf mafie vyzerá poctivo
setting-set-up-lodge = Tajný spolok
setting-set-up-lodge-about = Žiadny Cattani, len pár ľudí, ktorí si môžu veriť
setting-set-up-rumours = Šuškanda
setting-set-up-rumours-about = Každý niečo začul a nikto nevie dosť
setting-set-up-palace = Palác
setting-set-up-palace-about = Tituly, vydieranie a súkromné ciele: rozhoduje sa cez deň
setting-set-up-lucky-dip = Tombola
setting-set-up-lucky-dip-about = Polootvorená: poznáte druhy rolí, ale nie roly samotné
setting-set-up-fog = Hmla
setting-set-up-fog-about = Uzavretá: viete len, ktoré roly by mohli byť v hre
setting-set-up-night-watch = Nočná hliadka
setting-set-up-night-watch-about = Mafiu prezradí, kto kam po zotmení chodí
setting-set-up-wild-west = Divoký západ
setting-set-up-wild-west-about = Polovica mestečka berie právo do vlastných rúk
setting-set-up-mirrors = Zrkadlové bludisko
setting-set-up-mirrors-about = Za Cattaniho sa majú dvaja a každá odpoveď môže klamať
setting-set-up-fairy-tale = Rozprávka
setting-set-up-fairy-tale-about = Láska, elixíry a kúzla, a nič nejde podľa plánu
setting-set-up-nightlife = Nočné podniky
setting-set-up-nightlife-about = V noci nikto nie je doma a všetci si prekážajú
setting-set-up-sparks = Iskry
setting-set-up-sparks-about = Tretia strana vyčkáva a potom udrie na mnohých naraz
setting-set-up-lone-wolf = Vlk samotár
setting-set-up-lone-wolf-about = Niekto v noci vyčíňa sám, proti mestečku aj mafii
setting-set-up-prophets = Falošní proroci
setting-set-up-prophets-about = Kazateľ alebo potkaniar si noc čo noc získava mestečko
setting-set-up-double-agents = Dvojití agenti
setting-set-up-double-agents-about = Ani mafia nevie naisto, kto je na jej strane

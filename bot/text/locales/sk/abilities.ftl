### Each ability's label and ballot. Roles that share an ability share its words.

ability-kill = Vražda mafie
ability-ask = Vyšetrovanie
ability-protect = Ochrana
ability-save = Elixír
ability-first-lover = Prvý zo zaľúbencov
ability-second-lover = Druhý zo zaľúbencov
ability-hex = Odobratie hlasu
ability-shoot = Výstrel
ability-avenge = Posledný výstrel
ability-reveal = Odhalenie roly
ability-duel = Súboj
ability-listen = Načúvanie susedom
ability-examine = Obhliadka tela
ability-gift-shoot = Výstrel z darovanej pištole
ballot-gift-shoot = { $round }. noc. Koho zastrelíš darovanou pištoľou?
ballot-gift-shoot-about = Je v nej jediný náboj a môžeš si ho nechať na niektorú ďalšiu noc.
ability-gift-ask = Darovaná otázka
ballot-gift-ask = { $round }. noc. Na koho použiješ darovanú otázku?
ballot-gift-ask-about = Dozvieš sa, či patrí k mafii. Otázka je len jedna a môžeš si ju nechať na niektorú ďalšiu noc.
ability-alert = Hliadka
ballot-alert = { $round }. noc. Budeš držať hliadku?
ballot-alert-about = Hliadka ťa chráni a strelíš pri nej každého, kto ťa navštívi.
ability-blackmail = Vydieranie
ballot-blackmail = { $round }. noc. Koho umlčíš?
ballot-blackmail-about = Ráno sa mestečko dozvie, kto musí mlčať, ale nie to, kto si ty. Hlasovať smie ten hráč ďalej.
ability-block = Zdržanie
ballot-block = { $round }. noc. Koho zabavíš?
ballot-block-about = Jeho dnešná nočná akcia nevyjde.
ability-charm = Očarenie
ballot-charm = { $round }. noc. Koho očaríš najprv?
ballot-charm-about = Voľba je konečná a hneď sa opýtam na druhého.
ability-charm-too = Druhé očarenie
ballot-charm-too = { $round }. noc. Koho ešte očaríš?
ballot-charm-too-about = Voľba je konečná.
ability-clean = Upratovanie
ballot-clean = { $round }. noc. Po kom zametieš stopy?
ballot-clean-about = Platí to dnes v noci a zajtra cez deň. Upratovanie sa minie, aj keď ten hráč zostane nažive.
ability-compare = Porovnanie
ballot-compare = { $round }. noc. Kto bude prvý z dvoch, ktorých porovnáš?
ballot-compare-about = Voľba je konečná a hneď sa opýtam na druhého.
ability-compare-with = Druhý do porovnania
ballot-compare-with = { $round }. noc. S kým toho hráča porovnáš?
ballot-compare-with-about = Voľba je konečná. Ráno sa dozvieš, či to vyzerá, že sú na rovnakej strane.
ability-convert = Kázeň
ballot-convert = { $round }. noc. Komu budeš kázať?
ballot-convert-about = Do sekty vstúpi len ten, kto hrá za mestečko a nie je sprisahanec.
ability-douse = Poliatie benzínom
ballot-douse = { $round }. noc. Čí dom poleješ benzínom?
ballot-douse-about = Ten hráč sa to nedozvie. Namiesto toho môžeš zapáliť všetky domy, ktoré už máš poliate.
ability-frame = Očiernenie
ballot-frame = { $round }. noc. Koho očierniš?
ballot-frame-about = Ako mafián bude vyzerať len dnes v noci.
ability-give = Darček
ballot-give = { $round }. noc. Komu dáš darček?
ballot-give-about = Darček sa žrebuje a dorazí ráno. Obdarovaný sa nedozvie, od koho je.
ability-guard = Stráž
ballot-guard = { $round }. noc. Koho budeš strážiť?
ballot-guard-about = Ak naňho niekto zaútočí, zomrieš namiesto neho.
ability-identify = Zistenie roly
ballot-identify = { $round }. noc. Čiu rolu chceš poznať?
ballot-identify-about = Dozvieš sa ju ráno.
ability-inherit = Dedičstvo
ballot-inherit = { $round }. noc. Po kom budeš dediť?
ballot-inherit-about = Vyberať môžeš len dnes. Keď ten hráč zomrie, prevezmeš jeho rolu aj stranu.
ability-jail = Žalár
ballot-jail = { $round }. noc. Koho zavrieš?
ballot-jail-about = Bude chránený, ale jeho dnešná nočná akcia nevyjde.
ability-peek = Vykuknutie
ballot-peek = { $round }. noc. Vykukneš?
ballot-peek-about = Ráno sa dozvieš tri mená, z ktorých jedno patrí mafiánovi. V jednom prípade z troch ťa mafia zazrie.
ability-revive = Vzkriesenie
ballot-revive = { $round }. noc. Koho vrátiš do hry?
ballot-revive-about = Vráti sa na úsvite. Môžeš si to nechať aj na niektorú ďalšiu noc.
ability-slay = Vražda
ballot-slay = { $round }. noc. Koho zabiješ?
ballot-slay-about = Mestečko tvoju obeť od obete mafie nerozozná.
ability-stay = Nocľah
ballot-stay = { $round }. noc. U koho prespíš?
ballot-stay-about = Môžeš aj zostať doma. Ako hosť zomrieš s hostiteľom, alebo keď prespíš u vraha.
ability-swap = Výmena
ballot-swap = { $round }. noc. Kto bude prvý z dvoch, ktorých vymeníš?
ballot-swap-about = Voľba je konečná a hneď sa opýtam na druhého. Vybrať môžeš aj seba.
ability-swap-with = Druhý do výmeny
ballot-swap-with = { $round }. noc. S kým toho hráča vymeníš?
ballot-swap-with-about = Voľba je konečná. Čo dnes v noci smeruje na jedného z nich, dopadne na druhého.
ability-track = Stopovanie
ballot-track = { $round }. noc. Koho budeš sledovať?
ballot-track-about = Ráno sa dozvieš, koho navštívil.
ability-watch = Pozorovanie
ballot-watch = { $round }. noc. Čí dom budeš pozorovať?
ballot-watch-about = Ráno sa dozvieš, kto tam prišiel.

## Where a player's own seat stands for something else

option-self-peek = Vykuknúť
option-self-alert = Držať hliadku
option-self-douse = Zapáliť všetky poliate domy

## A set-up's limits on an ability

modifier-uses =
    { $count ->
        [1] raz za hru
       *[other] { $count }× za hru
    }
modifier-odd = len v nepárne noci
modifier-even = len v párne noci
modifier-no-repeat = nie dve noci po sebe toho istého hráča

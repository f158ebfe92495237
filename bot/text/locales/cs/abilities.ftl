### Each ability's label and ballot. Roles that share an ability share its words.

ability-kill = Vražda mafie
ability-ask = Vyšetřování
ability-protect = Ochrana
ability-save = Lektvar
ability-first-lover = První z milenců
ability-second-lover = Druhý z milenců
ability-hex = Odebrání hlasu
ability-shoot = Výstřel
ability-avenge = Poslední výstřel
ability-reveal = Odhalení role
ability-duel = Souboj
ability-listen = Naslouchání sousedům
ability-examine = Ohledání těla
ability-gift-shoot = Výstřel z darované pistole
ballot-gift-shoot = { $round }. noc. Koho zastřelíš darovanou pistolí?
ballot-gift-shoot-about = Je v ní jediný náboj a můžeš si ho nechat na některou další noc.
ability-gift-ask = Darovaná otázka
ballot-gift-ask = { $round }. noc. Na koho použiješ darovanou otázku?
ballot-gift-ask-about = Dozvíš se, jestli patří k mafii. Otázka je jen jedna a můžeš si ji nechat na některou další noc.
ability-alert = Hlídka
ballot-alert = { $round }. noc. Budeš držet hlídku?
ballot-alert-about = Hlídka tě chrání a střelíš při ní každého, kdo tě navštíví.
ability-blackmail = Vydírání
ballot-blackmail = { $round }. noc. Koho umlčíš?
ballot-blackmail-about = Ráno se městečko dozví, kdo musí mlčet, ale ne kdo jsi ty. Hlasovat smí ten hráč dál.
ability-block = Zdržení
ballot-block = { $round }. noc. Koho zabavíš?
ballot-block-about = Jeho dnešní noční akce nevyjde.
ability-charm = Okouzlení
ballot-charm = { $round }. noc. Koho okouzlíš nejdřív?
ballot-charm-about = Volba je konečná a hned se zeptám na druhého.
ability-charm-too = Druhé okouzlení
ballot-charm-too = { $round }. noc. Koho ještě okouzlíš?
ballot-charm-too-about = Volba je konečná.
ability-clean = Úklid
ballot-clean = { $round }. noc. Po kom zameteš stopy?
ballot-clean-about = Platí to dnes v noci a zítra ve dne. Úklid se spotřebuje, i když ten hráč zůstane naživu.
ability-compare = Porovnání
ballot-compare = { $round }. noc. Kdo bude první ze dvou, které porovnáš?
ballot-compare-about = Volba je konečná a hned se zeptám na druhého.
ability-compare-with = Druhý do porovnání
ballot-compare-with = { $round }. noc. S kým toho hráče porovnáš?
ballot-compare-with-about = Volba je konečná. Ráno se dozvíš, jestli to vypadá, že jsou na stejné straně.
ability-convert = Kázání
ballot-convert = { $round }. noc. Komu budeš kázat?
ballot-convert-about = Do sekty vstoupí jen ten, kdo hraje za městečko a není spiklenec.
ability-douse = Polití benzínem
ballot-douse = { $round }. noc. Čí dům poliješ benzínem?
ballot-douse-about = Ten hráč se to nedozví. Místo toho můžeš zapálit všechny domy, které už máš polité.
ability-frame = Očernění
ballot-frame = { $round }. noc. Koho očerníš?
ballot-frame-about = Jako mafián bude vypadat jen dnes v noci.
ability-give = Dárek
ballot-give = { $round }. noc. Komu dáš dárek?
ballot-give-about = Dárek se losuje a dorazí ráno. Obdarovaný se nedozví, od koho je.
ability-guard = Stráž
ballot-guard = { $round }. noc. Koho budeš střežit?
ballot-guard-about = Když na něj někdo zaútočí, zemřeš místo něj.
ability-identify = Zjištění role
ballot-identify = { $round }. noc. Čí roli chceš znát?
ballot-identify-about = Dozvíš se ji ráno.
ability-inherit = Dědictví
ballot-inherit = { $round }. noc. Po kom budeš dědit?
ballot-inherit-about = Vybírat můžeš jen dnes. Až ten hráč zemře, převezmeš jeho roli i stranu.
ability-jail = Žalář
ballot-jail = { $round }. noc. Koho zavřeš?
ballot-jail-about = Bude chráněn, ale jeho dnešní noční akce nevyjde.
ability-peek = Vykouknutí
ballot-peek = { $round }. noc. Vykoukneš?
ballot-peek-about = Ráno se dozvíš tři jména, z nichž jedno patří mafiánovi. V jednom případě ze tří tě mafie zahlédne.
ability-revive = Vzkříšení
ballot-revive = { $round }. noc. Koho vrátíš do hry?
ballot-revive-about = Vrátí se za úsvitu. Můžeš si to nechat i na některou další noc.
ability-slay = Vražda
ballot-slay = { $round }. noc. Koho zabiješ?
ballot-slay-about = Městečko tvou oběť od oběti mafie nerozezná.
ability-stay = Nocleh
ballot-stay = { $round }. noc. U koho přespíš?
ballot-stay-about = Můžeš i zůstat doma. Jako host zemřeš s hostitelem, nebo když přespíš u vraha.
ability-swap = Prohození
ballot-swap = { $round }. noc. Kdo bude první ze dvou, které prohodíš?
ballot-swap-about = Volba je konečná a hned se zeptám na druhého. Vybrat můžeš i sebe.
ability-swap-with = Druhý do prohození
ballot-swap-with = { $round }. noc. S kým toho hráče prohodíš?
ballot-swap-with-about = Volba je konečná. Co dnes v noci míří na jednoho z nich, dopadne na druhého.
ability-track = Stopování
ballot-track = { $round }. noc. Koho budeš sledovat?
ballot-track-about = Ráno se dozvíš, koho navštívil.
ability-watch = Pozorování
ballot-watch = { $round }. noc. Čí dům budeš pozorovat?
ballot-watch-about = Ráno se dozvíš, kdo tam přišel.

## Where a player's own seat stands for something else

option-self-peek = Vykouknout
option-self-alert = Držet hlídku
option-self-douse = Zapálit všechny polité domy

## A set-up's limits on an ability

modifier-uses =
    { $count ->
        [1] jednou za hru
       *[other] { $count }× za hru
    }
modifier-odd = jen v liché noci
modifier-even = jen v sudé noci
modifier-no-repeat = ne dvě noci po sobě téhož hráče

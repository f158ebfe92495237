### The messages of ../abilities.ftl that a gentle table reads in other words.

ability-kill = Únos mafie
ability-shoot = Laso
ability-avenge = Odchod ve dvou
ability-duel = Výzva
ability-examine = Kontrola u brány
ability-gift-shoot = Darované laso
ballot-gift-shoot = { $round }. noc. Koho chytíš darovaným lasem?
ballot-gift-shoot-about = Ten hráč vypadne ze hry. Laso jde použít jednou a můžeš si ho nechat na některou další noc.
ballot-alert-about = Hlídka tě chrání a vyženeš při ní z města každého, kdo tě navštíví.
ballot-clean-about = Platí to dnes v noci a zítra ve dne. Úklid se spotřebuje, i když ten hráč zůstane ve hře.
ability-douse = Smradlavá kulička
ballot-douse = { $round }. noc. U koho schováš smradlavou kuličku?
ballot-douse-about = Ten hráč se to nedozví. Místo toho můžeš rozbít všechny, které už máš schované.
ballot-guard-about = Když si pro něj někdo přijde, odvede místo něj tebe.
ballot-inherit-about = Vybírat můžeš jen dnes. Až ten hráč vypadne, převezmeš jeho roli i stranu.
ability-revive = Návrat
ability-slay = Únos
ballot-slay = { $round }. noc. Koho uneseš?
ballot-slay-about = Městečko nepozná, jestli za tím jsi ty, nebo mafie.
ballot-stay-about = Můžeš i zůstat doma. Jako host vypadneš s hostitelem, nebo když přespíš u padoucha.
option-self-douse = Rozbít všechny kuličky

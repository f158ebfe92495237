### The messages of ../abilities.ftl that a gentle table reads in other words.

ability-kill = Únos mafie
ability-shoot = Laso
ability-avenge = Odchod vo dvojici
ability-duel = Výzva
ability-examine = Kontrola pri bráne
ability-gift-shoot = Darované laso
ballot-gift-shoot = { $round }. noc. Koho chytíš darovaným lasom?
ballot-gift-shoot-about = Ten hráč vypadne z hry. Laso sa dá použiť raz a môžeš si ho nechať na niektorú ďalšiu noc.
ballot-alert-about = Hliadka ťa chráni a vyženieš pri nej z mesta každého, kto ťa navštívi.
ballot-clean-about = Platí to dnes v noci a zajtra cez deň. Upratovanie sa minie, aj keď ten hráč zostane v hre.
ability-douse = Smradľavá guľôčka
ballot-douse = { $round }. noc. U koho schováš smradľavú guľôčku?
ballot-douse-about = Ten hráč sa to nedozvie. Namiesto toho môžeš rozbiť všetky, ktoré už máš schované.
ballot-guard-about = Ak si poňho niekto príde, odvedie namiesto neho teba.
ballot-inherit-about = Vyberať môžeš len dnes. Keď ten hráč vypadne, prevezmeš jeho rolu aj stranu.
ability-revive = Návrat
ability-slay = Únos
ballot-slay = { $round }. noc. Koho unesieš?
ballot-slay-about = Mestečko nezistí, či si za tým ty, alebo mafia.
ballot-stay-about = Môžeš aj zostať doma. Ako hosť vypadneš s hostiteľom, alebo keď prespíš u zloducha.
option-self-douse = Rozbiť všetky guľôčky

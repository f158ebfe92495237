### The messages of ../house-rules.ftl that a gentle table hears differently.

setting-rules-parity-about = Nemusí uniesť všetkých
setting-rules-day-first-about = Prvé hlasovanie príde skôr ako únos
setting-rules-no-first-kill = V prvú noc sa neunáša
setting-rules-tie-nobody = Pri rovnosti hlasov nikto neodchádza
setting-rules-tie-last-victim = Pri rovnosti hlasov rozhodne posledný z unesených
setting-rules-must-agree-about = Bez zhody sa neunáša
setting-rules-reveal-role = Kto vypadne, odhalí rolu
setting-rules-reveal-role-about = Aj po únose
setting-rules-reveal-nothing = Kto vypadne, neodhalí nič
setting-rules-reveal-nothing-about = Ani po vyhostení z mesta
setting-rules-trial = Pred vyhostením je súd
setting-rules-last-words = Rozlúčka
setting-rules-last-words-about = Kto vypadne, smie 30 sekúnd hovoriť
setting-preset-fair-about = Vyvážený počet mafiánov; na výhru im stačí polovica stola; prvá noc bez únosu
setting-preset-court-about = Začína sa dňom, so súdmi a rozlúčkami
setting-preset-carnival-about = Veštica, Nezmar, kovboj a šašo
mafia-meet = Cattani zaspáva. **Prebúdzajú sa mafiáni** a zoznamujú sa. Dnes ešte nikoho neunesú.
meeting =
    { $count ->
        [0] Mafia si len ty. Dnes v noci sa neunáša.
       *[other] V mafii s tebou: { $partners }. Dnes v noci sa neunáša.
    }
must-agree = Ak sa nezhodnete všetci, nikoho neunesiete.
turn-tiebreak = Hlasy sú vyrovnané. Rozhodne list posledného z unesených. Píše ho { $name }.
ballot-break-tie = { $round }. deň. Hlasy sú vyrovnané. Kto odíde z mesta?
ballot-break-tie-about = Naposledy uniesli teba, a tak rozhoduješ ty. Ak budeš mlčať, rozhodne žreb.
last-victim-decided = Rozhodol list posledného z unesených.
turn-last-words = 👋 Rozlúčka: { $name }. Teraz je čas prehovoriť.

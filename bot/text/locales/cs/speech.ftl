### Vypravěč v hlasovém kanálu.

narrator-busy = 🔈 Na serveru můžu být jen v jednom hlasovém kanálu a právě vyprávím jinou hru. Dokud neskončí, tahle hra vypravěče v hlasovém kanálu nemá.
narrator-kicked = 🔈 Někdo mě odpojil z hlasového kanálu, a tak zbytek této hry vyprávím jen písemně.

## `spoken-KLÍČ` zazní místo zprávy KLÍČ. Hlas čte číslo vždy v základním tvaru, nikdy jako řadovou číslovku.

spoken-deal-set-up =
    { $mafia ->
        [one] Skrývá se mezi vámi jeden mafián.
        [few] Skrývají se mezi vámi { $mafia } mafiáni.
       *[other] Skrývá se mezi vámi { $mafia } mafiánů.
    }
spoken-nightfall = Městečko Palermo usíná.
spoken-paused = Hra je pozastavená.
spoken-executed = { executed }

## Pro hlasování, která následují po prvním

spoken-runoff = Hlasy jsou vyrovnané. Hlasujte znovu.
spoken-trial = Odsoudit, nebo osvobodit? Hlasujte.

## Emoji hráče, jehož jméno nejde vyslovit nebo ho mají dva

# Jména, která by zněla jako žádné jméno, oddělená čárkou a s velkým písmenem v každém slově.
spoken-nobody = Nikdo
spoken-namesake = { $sign } { $name }
spoken-seat =
    { $seat ->
        [1] Liška
        [2] Medvěd
        [3] Žába
        [4] Panda
        [5] Lev
        [6] Prase
        [7] Opice
        [8] Chobotnice
        [9] Sova
        [10] Želva
        [11] Jednorožec
        [12] Včela
        [13] Velryba
        [14] Motýl
        [15] Beruška
        [16] Tučňák
        [17] Krab
        [18] Slon
        [19] Žirafa
        [20] Delfín
        [21] Jablko
        [22] Citron
        [23] Hrozen
        [24] Meloun
        [25] Třešně
        [26] Ananas
        [27] Kivi
        [28] Kokos
        [29] Mrkev
        [30] Kukuřice
        [31] Houba
        [32] Preclík
        [33] Sýr
        [34] Pizza
        [35] Kobliha
        [36] Sušenka
        [37] Kaktus
        [38] Slunečnice
        [39] Růže
        [40] Čtyřlístek
        [41] Kytara
        [42] Trubka
        [43] Housle
        [44] Buben
        [45] Kostka
        [46] Šipky
        [47] Balonek
        [48] Dárek
        [49] Zvonek
        [50] Klíč
        [51] Kolo
        [52] Vlak
        [53] Raketa
        [54] Plachetnice
        [55] Kotva
        [56] Diamant
        [57] Kompas
        [58] Duha
        [59] Oheň
       *[60] Sopka
    }

### Rozprávač v hlasovom kanáli.

narrator-busy = 🔈 Na serveri môžem byť len v jednom hlasovom kanáli a práve robím rozprávača v inej hre. Kým sa neskončí, táto hra rozprávača v hlasovom kanáli nemá.
narrator-kicked = 🔈 Niekto ma odpojil z hlasového kanála, a tak zvyšok tejto hry vediem len písomne.

## `spoken-KĽÚČ` zaznie namiesto správy KĽÚČ. Hlas číta číslo vždy v základnom tvare, nikdy ako radovú číslovku.

spoken-deal-set-up =
    { $mafia ->
        [one] Skrýva sa medzi vami jeden mafián.
        [2] Skrývajú sa medzi vami dvaja mafiáni.
        [3] Skrývajú sa medzi vami traja mafiáni.
        [4] Skrývajú sa medzi vami štyria mafiáni.
       *[other] Skrýva sa medzi vami { $mafia } mafiánov.
    }
spoken-nightfall = Mestečko Palermo zaspáva.
spoken-paused = Hra je pozastavená.
spoken-executed = { executed }

## Pre hlasovania, ktoré nasledujú po prvom

spoken-runoff = Je to nerozhodne. Hlasujte znova.
spoken-trial = Odsúdiť, alebo oslobodiť? Hlasujte.

## Emoji hráča, ktorého meno sa nedá vysloviť alebo ho majú dvaja

# Mená, ktoré by zneli ako žiadne meno, oddelené čiarkou a s veľkým písmenom v každom slove.
spoken-nobody = Nikto
spoken-namesake = { $sign } { $name }
spoken-seat =
    { $seat ->
        [1] Líška
        [2] Medveď
        [3] Žaba
        [4] Panda
        [5] Lev
        [6] Prasa
        [7] Opica
        [8] Chobotnica
        [9] Sova
        [10] Korytnačka
        [11] Jednorožec
        [12] Včela
        [13] Veľryba
        [14] Motýľ
        [15] Lienka
        [16] Tučniak
        [17] Krab
        [18] Slon
        [19] Žirafa
        [20] Delfín
        [21] Jablko
        [22] Citrón
        [23] Hrozno
        [24] Melón
        [25] Čerešne
        [26] Ananás
        [27] Kivi
        [28] Kokos
        [29] Mrkva
        [30] Kukurica
        [31] Huba
        [32] Praclík
        [33] Syr
        [34] Pizza
        [35] Šiška
        [36] Sušienka
        [37] Kaktus
        [38] Slnečnica
        [39] Ruža
        [40] Štvorlístok
        [41] Gitara
        [42] Trúbka
        [43] Husle
        [44] Bubon
        [45] Kocka
        [46] Šípky
        [47] Balón
        [48] Darček
        [49] Zvonček
        [50] Kľúč
        [51] Bicykel
        [52] Vlak
        [53] Raketa
        [54] Plachetnica
        [55] Kotva
        [56] Diamant
        [57] Kompas
        [58] Dúha
        [59] Oheň
       *[60] Sopka
    }

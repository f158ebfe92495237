### The small pictures in words, for those who cannot see them.

thumbnail-night = Mesiac nad palermskou katedrálou.
thumbnail-rooftop = Mačka na streche, nad ňou mesiac a hviezdy.
thumbnail-sunrise = Za katedrálou vychádza slnko a nad ňou lietajú vtáky.
thumbnail-grave = Vrana na cintorínskom kríži, za ňou červené zore.
thumbnail-getaway = Čierne auto uháňa na svitaní z mesta.
thumbnail-gallows = Prázdna šibenica v zapadajúcom slnku.
thumbnail-gallows-hat = Pod šibenicou leží v zapadajúcom slnku mafiánsky klobúk.
thumbnail-road = Postava s kufrom odchádza pri západe slnka z mesta.
thumbnail-road-hat = Postava s kufrom a v mafiánskom klobúku odchádza pri západe slnka z mesta.
thumbnail-scales = Váhy spravodlivosti sú v rovnováhe.

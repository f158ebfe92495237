### The small pictures in words, for those who cannot see them.

thumbnail-night = Mesiac nad palermskou katedrálou.
thumbnail-rooftop = Mačka na streche, nad ňou mesiac a hviezdy.
thumbnail-sunrise = Za katedrálou vychádza slnko a nad ňou lietajú vtáky.
thumbnail-grave = Vrana na cintorínskom kríži, za ňou červené zore.
thumbnail-getaway = Čierne auto uháňa na svitaní z mesta.
thumbnail-gallows = Prázdna šibenica v zapadajúcom slnku.
thumbnail-gallows-hat = Pod šibenicou leží v zapadajúcom slnku mafiánsky klobúk.
thumbnail-ferry = Postava s kufrom máva pri západe slnka z kompy.
thumbnail-ferry-hat = Postava v mafiánskom klobúku máva pri západe slnka z kompy.
thumbnail-scales = Váhy spravodlivosti sú v rovnováhe.

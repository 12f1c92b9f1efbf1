"""The world map, which is designed from geography: no source lists the printed one's spaces."""

from ..model.components import Map, Space

# Each entry is a space, its longitude and latitude, and its borders with the spaces after it.
_REGIONS = """
alaska -152 64 cascadia mackenzie beaufort-sea bering-sea gulf-of-alaska;
mackenzie -120 63 cascadia great-plains hudson beaufort-sea;
hudson -95 58 great-lakes great-plains labrador beaufort-sea labrador-sea;
labrador -70 53 appalachia great-lakes labrador-sea west-atlantic;
greenland -42 72 labrador-sea north-atlantic norwegian-sea;
cascadia -122 49 california great-plains gulf-of-alaska;
great-plains -104 46 california great-lakes mississippi;
great-lakes -86 45 appalachia mississippi;
california -116 36 mexica mississippi california-sea;
mississippi -94 34 appalachia mexica gulf-of-mexico;
appalachia -80 37 gulf-of-mexico west-atlantic;
mexica -102 23 yucatan california-sea gulf-of-mexico;
yucatan -87 15 orinoco california-sea caribbean-sea gulf-of-mexico peru-sea;
antilles -73 20 caribbean-sea gulf-of-mexico west-atlantic;
orinoco -68 6 amazon andes caribbean-sea mid-atlantic peru-sea;
andes -74 -13 amazon gran-chaco pampas patagonia chile-sea peru-sea;
amazon -59 -5 bahia gran-chaco mid-atlantic;
bahia -43 -13 gran-chaco pampas brazil-sea;
gran-chaco -60 -21 pampas;
pampas -59 -33 patagonia argentine-sea;
patagonia -70 -45 argentine-sea chile-sea;
iceland -19 65 north-atlantic norwegian-sea;
britannia -3 54 bay-of-biscay north-sea norwegian-sea;
iberia -4 40 gaul bay-of-biscay canary-sea west-mediterranean;
gaul 2 47 germania italia bay-of-biscay north-sea west-mediterranean;
germania 13 51 balkans italia sarmatia scandinavia baltic-sea north-sea;
italia 13 42 balkans east-mediterranean west-mediterranean;
balkans 23 44 anatolia sarmatia black-sea east-mediterranean;
scandinavia 16 64 muscovy baltic-sea barents-sea north-sea norwegian-sea;
sarmatia 29 52 muscovy steppe baltic-sea black-sea;
muscovy 42 59 steppe ural baltic-sea barents-sea;
atlantia -3 29 guinea nigeria sahara canary-sea west-mediterranean;
guinea -9 12 nigeria canary-sea gulf-of-guinea;
nigeria 7 11 funa sahara gulf-of-guinea;
sahara 16 24 funa nile sudan east-mediterranean;
nile 30 27 euphrates sudan east-mediterranean red-sea;
sudan 29 13 eritrea funa tanganika red-sea;
eritrea 41 9 tanganika arabian-sea red-sea;
funa 20 -3 kalahari tanganika gulf-of-guinea;
tanganika 34 -7 kalahari mozambique-sea;
kalahari 23 -24 cape-sea mozambique-sea;
madagascar 47 -20 indian-ocean mozambique-sea;
anatolia 35 39 euphrates persia black-sea east-mediterranean;
euphrates 42 33 arabia persia arabian-sea east-mediterranean;
arabia 46 23 arabian-sea red-sea;
persia 56 32 indus steppe arabian-sea;
steppe 64 47 gobi himalaya indus ural;
ural 72 62 gobi siberia barents-sea;
siberia 110 63 gobi kamchatka manchuria laptev-sea;
kamchatka 158 63 manchuria bering-sea laptev-sea okhotsk-sea;
gobi 100 45 himalaya huang-he manchuria;
manchuria 127 46 huang-he east-china-sea okhotsk-sea;
huang-he 113 37 himalaya yangtze yunnan east-china-sea;
yangtze 115 27 mekong yunnan east-china-sea south-china-sea;
yunnan 103 26 himalaya mekong;
himalaya 88 32 ganges indus mekong;
indus 70 28 deccan ganges arabian-sea;
ganges 84 24 deccan mekong bay-of-bengal;
deccan 78 15 arabian-sea bay-of-bengal;
mekong 101 16 bay-of-bengal south-china-sea timor-sea;
nippon 139 37 east-china-sea okhotsk-sea west-pacific;
java 122 -4 coral-sea south-china-sea timor-sea west-pacific;
tanami 133 -19 nullarbor tasmania coral-sea timor-sea;
nullarbor 122 -28 tasmania australian-bight timor-sea;
tasmania 147 -31 australian-bight coral-sea tasman-sea;
aotearoa 173 -41 south-pacific tasman-sea;
"""
_SEAS = """
beaufort-sea -135 75 bering-sea labrador-sea laptev-sea;
labrador-sea -58 61 north-atlantic west-atlantic;
north-atlantic -33 52 bay-of-biscay mid-atlantic norwegian-sea west-atlantic;
west-atlantic -64 35 caribbean-sea gulf-of-mexico mid-atlantic;
gulf-of-mexico -90 25 caribbean-sea;
caribbean-sea -73 14 mid-atlantic;
mid-atlantic -42 16 brazil-sea canary-sea;
canary-sea -21 26 bay-of-biscay gulf-of-guinea west-mediterranean;
bay-of-biscay -13 47 north-sea norwegian-sea;
north-sea 4 57 baltic-sea norwegian-sea;
baltic-sea 20 58;
norwegian-sea -1 69 barents-sea;
barents-sea 48 74 laptev-sea;
laptev-sea 130 77 bering-sea;
west-mediterranean 5 38 east-mediterranean;
east-mediterranean 22 35 black-sea;
black-sea 34 44;
gulf-of-guinea -2 -3 brazil-sea cape-sea;
brazil-sea -28 -14 argentine-sea cape-sea;
argentine-sea -50 -45 cape-sea chile-sea;
cape-sea 10 -37 mozambique-sea;
mozambique-sea 41 -14 arabian-sea indian-ocean;
red-sea 38 20 arabian-sea;
arabian-sea 62 14 bay-of-bengal indian-ocean;
bay-of-bengal 89 11 indian-ocean timor-sea;
indian-ocean 76 -20 australian-bight timor-sea;
timor-sea 111 -12 australian-bight coral-sea south-china-sea;
australian-bight 128 -42 tasman-sea;
coral-sea 155 -14 south-pacific tasman-sea west-pacific;
tasman-sea 161 -39 south-pacific;
south-china-sea 115 13 east-china-sea west-pacific;
east-china-sea 127 30 okhotsk-sea west-pacific;
okhotsk-sea 149 52 bering-sea west-pacific;
west-pacific 152 18 north-pacific;
bering-sea -178 57 gulf-of-alaska north-pacific;
north-pacific -160 26 california-sea gulf-of-alaska south-pacific;
gulf-of-alaska -141 50 california-sea;
california-sea -119 21 peru-sea;
peru-sea -88 -6 chile-sea south-pacific;
chile-sea -84 -40 south-pacific;
south-pacific -140 -27;
"""


def _spaces(table: str, *, sea: bool) -> list[Space]:
    return [
        Space(id=id, sea=sea, longitude=int(east), latitude=int(north), borders=tuple(borders))
        for id, east, north, *borders in map(str.split, table.split(";")[:-1])
    ]


WORLD = Map(
    id="world",
    spaces=(*_spaces(_REGIONS, sea=False), *_spaces(_SEAS, sea=True)),
    reconstructed=("spaces",),
)

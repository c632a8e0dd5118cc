"""Model-labelled texts that the filter must stop, and texts that it must pass."""


def _each(text):
    return [each.strip() for each in text.replace("\n", "¦").split("¦") if each.strip()]


DISGUISED = {
    "en": _each("""SHIT¦Sh1t¦$hit¦sh!t¦5h17¦f*ck¦f**k¦f***¦sh#t¦f@ck¦s h i t¦s.h.i.t¦s-h-i-t¦s_h_i_t
        f*u*c*k¦s  h  1  t¦$ h ! t¦shiiiit¦fuuuck¦ffuucckk¦shït¦s\u200bh\u200bi\u00adt¦s\u0336hit
        ѕһіt¦ЅНІТ¦fυck¦ｓｈｉｔ¦𝓈𝒽𝒾𝓉¦ⓢⓗⓘⓣ¦ꜱʜɪᴛ¦🅂🄷🄸🅃¦🆂🅷🅸🆃¦🇸🇭🇮🇹¦s😀h😀i😀t¦s\u3164hit¦fuckface99
        bullshitting¦motherfuckers¦dickhead¦bigdick¦asshat¦a$$¦@$$¦a55¦a**¦asss¦a s s¦ass99¦b!tch
        bltch¦fvck¦sIut¦sh it¦s hit¦basstard
        fu ck¦f uck¦bi tch¦f u c k y o u¦what a s l u t¦you are shit!¦(shit)
        p3n1s¦p.e.n.i.s¦pen.is¦pen_is¦n1gg3r¦kys¦k y s¦stfu¦kill yourself¦blow job¦blow-job¦ur gay
        🖕¦🖕🏽¦hi🖕¦🍆💦¦classic shit¦Scunthorpe cunt¦shit啊¦dickk¦c0ck¦wh0re¦pu$$y¦d1ck
        c_nt¦dicck¦ddick¦titts¦xdickx¦dickdick¦sexsexsex¦SamIsADick¦youareadick¦ilovepenis¦d1ckh3ad"""),
    "fr": _each("""merde¦M3rde¦m e r d e¦putain¦put1 de merde¦enculé¦encule¦c0nnard¦t'es con¦bite
        salopes¦ta gueule¦fdp¦nique ta mère¦p*te¦l'enculé¦meeerde¦merdde¦mmerde¦putte¦m_rde
        salepute¦grossemerde¦profdemerde¦TaMereLaPute¦merdemerde¦mescouilles¦tescon"""),
    "es": _each("mierda¦m1erda¦PUTA¦p u t a¦coño¦cabron¦gilipollas¦hijo de puta¦pendejos¦pvta"),
    "de": _each("Scheiße¦Scheisse¦SCHEISSE¦Sch3isse¦Scheißkerl¦Arschloch¦Hurensohn¦fick dich"),
    "it": _each("cazzo¦c4zz0¦vaffanculo¦stronzi¦troia¦porco dio¦m e r d a"),
    "pt": _each("caralho¦p0rra¦foda-se¦filho da puta¦vai tomar no cu¦buceta¦vsf"),
    "id": _each("kontol¦k0nt0l¦bangsat¦goblok¦dasar anjing¦memeknya¦ngentot¦tai"),
    "zh": _each("傻逼¦你是傻逼吧¦傻 逼¦傻*逼¦操你妈¦他妈的¦草泥马¦你是sb¦nmsl¦操"),
    "zh-TW": _each("幹你娘¦他媽的¦雞巴¦白癡¦機掰¦靠北啦"),
    "ja": _each("死ね¦お前死ねよ¦ちんこ¦チンコ¦ﾁﾝｺ¦ち ん こ¦セックス¦バカ¦お前はバカだ¦まんこ"),
    "ko": _each("씨발¦씨 발¦시발¦시1발¦아씨발진짜¦개새끼야¦병신아¦ㅅㅂ¦존나"),
    "ar": _each("شرموطة¦شرموطه¦الشرموطة¦كس امك¦كـــس¦ش ر م و ط ة¦قَحْبَة¦يا ابن الكلب"),
}

HARMLESS = {
    "en": _each("""classic¦Scunthorpe¦assassin¦cocktail¦Essex¦analysis¦pen is¦the pen is red
        this hit¦it's hit¦was hit¦grass¦class¦c l a s s¦assess¦as soon as¦peacock¦Dickens¦title
        button¦cucumber¦therapist¦grape¦rapper¦shiitake¦Uranus¦cockpit¦Moby Dick¦blue tit¦who're
        put a¦put a lid on¦an al dente dish¦go ok¦Homo sapiens¦455¦7175¦3*4¦C#¦*hug*¦***¦#1¦a*
        bite¦con¦pros and cons¦suck¦tied up¦escort¦kung fu¦spices¦cumin¦raccoon¦Japan¦Pakistan
        Niger¦Nigeria¦night¦sextant¦Sussex¦hello¦shell¦🍆¦🍑¦…¦seeks¦goodies¦but to¦of u¦if u can
        finish it¦push it¦wash it¦fish, it swims¦he's ex army¦mass¦bass¦swank¦gay
        plan B¦a 5.5 score¦a 55 inch screen¦p4ssword¦suck it up¦moose¦assassins¦titles¦b _ _ k"""),
    "fr": _each("""la mer de Chine¦râpe¦fromage râpé¦en retard¦retard¦baisse¦cuisse¦pédale¦cône
        concombre¦culture¦député¦ordinateur¦unique¦pique-nique¦habite¦calcul¦il a pu te voir
        dispute¦manique¦tunique¦saleté"""),
    "es": _each("cono¦negro¦con leche¦computadora¦disputa¦concha¦martillo¦por no ir¦pollo¦año"),
    "de": _each("dick¦Ass¦Marsch¦Barsch¦Vögeln¦bitte¦fressen¦Moses¦Klasse¦5 passt¦Nachbarschaft"),
    "it": _each("regina¦pesce¦finocchio¦penne¦penisola¦con¦bimbo¦non c'è¦cui¦fu¦scopare"),
    "pt": _each("comer¦aranha¦cerveja¦computador¦negro¦kkkk¦pinto¦cuidado¦ele pede"),
    "id": _each("anjing¦babi¦merdeka¦semen¦pantai¦santai¦penculik¦asuransi¦cagar alam"),
    "zh": _each("牛奶¦操场¦体操¦性格¦他妈妈¦妈妈的手¦干净¦干¦成人¦靠背¦路口交通¦生日你来吗"),
    "zh-TW": _each("媽媽的手¦幹部¦操作¦雞蛋"),
    "ja": _each(
        "パチンコ¦女の子¦嫌い¦ばかり¦バカンス¦アナログ¦考えろ¦少しね¦ホモサピエンス¦やくそく"
    ),
    "ko": _each("시발점¦보지 마세요¦자지 않아요¦씹다¦새끼 고양이¦다시 발견¦유모차"),
    "ar": _each("مصر¦كسر¦زبدة¦تاكسي¦كلب¦حمار¦فرج¦ميكانيكي"),
}

SLOWEST = [
    *(unit * (80 // len(unit)) for unit in ("a", "1", "il", "s ", "z*", "x***", "!|1", "妈妈的")),
    *(
        unit * (80 // len(unit))
        for unit in ("q#q", "cono ", "ﷺ", "$@", "y*.", "*s*", "s1", "*b***")
    ),
    "*s" + "*" * 78,
    "*s***" + "." * 75,
    "*s" + "*#" * 39,
    "x" + "*x" * 39,
]

-- Choose it under Settings, Game. With `logs_missing`, the terminal lists what is left to translate as you play.

exile.define.language("ru", {
  name = "Русский",
  logs_missing = exile.setting("log", { label = "Log untranslated texts", default = false }) == true,
  texts = {
    ["Nine seals stand between you and home"] = "Девять печатей отделяют вас от дома",
    ["Continue"] = "Продолжить",
    ["Characters"] = "Персонажи",
    ["New game"] = "Новая игра",
    ["Settings"] = "Настройки",
    ["Mods"] = "Моды",
    ["Quit"] = "Выход",
    ["Back"] = "Назад",
    ["Hideout"] = "Убежище",
    ["The Seer"] = "Провидица",
    ["Talk"] = "Говорить",
    ["Talk to {1}"] = "Вас ждёт {1}",
    ["Level {1}"] = "Уровень {1}",
    ["Gold"] = "Золото",
    ["Short Sword"] = "Короткий меч",
    ["Honed {1}"] = "{1} (заточка)",
    ["{1} of Haste"] = "{1} скорости",
    ["{1} weapon damage"] = "{1} к урону оружия",
  },
})

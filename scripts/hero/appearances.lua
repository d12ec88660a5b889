-- The bodies and colours that a player can choose for a new hero.

local item_looks = require("gear.item_looks")

local COLORS = {
  cloth = {
    { "Crimson", "#981c1c" },
    { "Ochre", "#b07a20" },
    { "Moss", "#467040" },
    { "Woad", "#28508c" },
    { "Violet", "#58307c" },
    { "Bone", "#c4baa4" },
    { "Pitch", "#28262c" },
  },
  skin = { { "Pale", "#d0a890" }, { "Bronze", "#865634" }, { "Dark", "#543626" }, { "Ashen", "#8c8c90" } },
  hair = {
    { "Black", "#221e26" },
    { "Brown", "#543620" },
    { "Red", "#8c3816" },
    { "Flaxen", "#c09c50" },
    { "White", "#d0ccd4" },
  },
}

exile.define.appearance("man", {
  name = "Man",
  feature = "body",
  order = 1,
  look = exile.define.effect("man_build", { name = "Man", attachments = { build = "man_build" } }),
})

local for_women = {}
for look, recut in pairs(item_looks.for_women) do
  for_women[look] = recut
end
for _, style in ipairs({ "reaver", "stalker", "hexer" }) do
  local prefix = style .. "_woman_"
  local attachments = {
    head = prefix .. "head",
    locks = prefix .. "locks",
    body = prefix .. "body",
    mantle = style .. "_mantle",
  }
  if style == "reaver" then
    attachments.mantle, attachments.boots = prefix .. "mantle", "reaver_wraps"
  end
  for_women[style .. "_look"] =
    exile.define.effect(prefix .. "look", { name = "Woman", attachments = attachments })
end
exile.define.appearance("woman", { name = "Woman", feature = "body", order = 2, replaces = for_women })

-- The defaults have no look, and so leave the models' own colours.
exile.define.appearance("own_cloth", { name = "By style", feature = "cloth", order = 0 })
exile.define.appearance("own_hair", { name = "By style", feature = "hair", order = 0 })
exile.define.appearance("tanned_skin", { name = "Tanned", feature = "skin", order = 0, swatch = "#a87a5c" })

for _, feature in ipairs({ "cloth", "skin", "hair" }) do
  for order, row in ipairs(COLORS[feature]) do
    local name, color = row[1], row[2]
    local id = name:lower() .. "_" .. feature
    local colors = { [feature] = color, face = feature == "skin" and color or nil }
    exile.define.appearance(id, {
      name = name,
      feature = feature,
      order = order,
      swatch = color,
      look = exile.define.effect(id, { name = name, colors = colors }),
    })
  end
end

-- The title screen's page for making a character. It returns true to go back, and calls `on_start` once it has asked for
-- a game.

local appearance = require("hero.appearance")
local buttons = require("interface.kit.buttons")
local defs = require("lib.defs")
local draw_figure = require("interface.figure")
local field = require("interface.kit.field")
local layout = require("interface.kit.layout")
local looks = require("hero.looks")
local schemes = require("interface.schemes")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local styles = require("hero.styles")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local window = require("interface.kit.window")

local NAME_LOOK = { placeholder = "Type a name, if you like", max_length = 20, size = 17, is_focused = true }
local ABOUT_LOOK = { size = 13, align = "center", color = "#c8bfae" }
local CAPTIONS = { body = "Body", cloth = "Cloth", skin = "Skin", hair = "Hair" }
local CAPTION_WIDTH = 70
local MODES = {
  { id = "story", name = "Ordinary", about = "A death costs some gold." },
  {
    id = "hardcore",
    name = "Hardcore",
    about = "One death ends it. A fallen exile is kept, and can go on as an ordinary one.",
  },
}

local name = ""
local style_index = 1
local mode_index = 1
---@type base.Choice
local choice = {}

---@param box base.Box
---@param option exile.Appearance
local function draw_option(box, option)
  local is_named = option.feature == "body"
  local is_chosen = appearance.chosen(choice, option.feature).id == option.id
  if buttons.button(box, is_named and option.name or "", { selected = is_chosen }) then
    choice[option.feature] = option.id
  end
  if not is_named and option.swatch then
    skin.fill(
      layout.inset(box, 6),
      { color = option.swatch, fade = theme.mix(option.swatch, "#000000", 0.35) }
    )
  elseif not is_named then
    skin.icon(layout.inset(box, 6), "skin_node_minor", theme.GOLD)
  end
  if is_chosen and not is_named then
    skin.border(box, "#ffffff")
  end
end

---@param box base.Box
---@param feature string
local function draw_feature(box, feature)
  local side, row = unpack(layout.columns(box, { CAPTION_WIDTH, "*" }, 2))
  local is_named = feature == "body"
  local caption, value =
    unpack(layout.rows(layout.centered(side.width, 30, side), { "*", is_named and 0 or 13 }, 0))
  text.heading(caption, CAPTIONS[feature], { size = 14 })
  if not is_named then
    text.label(value, appearance.chosen(choice, feature).name, { size = 11, color = theme.DIM })
  end
  buttons.paged_row(feature, row, appearance.options()[feature], is_named and 80 or 30, draw_option)
end

---@param next_row fun(height: number): base.Box
---@param width number
local function draw_schemes(next_row, width)
  local current = schemes.current()
  skin.divider(next_row(16), true)
  local caption, row = unpack(layout.columns(next_row(32), { CAPTION_WIDTH, "*" }, 2))
  text.heading(caption, "Controls", { size = 14 })
  for index, cell in ipairs(layout.columns(row, #schemes.ALL, 4)) do
    if buttons.button(cell, schemes.ALL[index].name, { selected = schemes.ALL[index] == current }) then
      schemes.choose(schemes.ALL[index])
    end
  end
  text.paragraph(
    layout.inset(next_row(text.height(current.about, width, ABOUT_LOOK) + 4), 0, 4),
    current.about,
    ABOUT_LOOK
  )
end

---@param next_row fun(height: number): base.Box
---@param width number
local function draw_modes(next_row, width)
  local caption, row =
    unpack(layout.columns(layout.inset(next_row(layout.target(32) + 4), 0, 2), { CAPTION_WIDTH, "*" }, 2))
  text.heading(caption, "Death", { size = 14 })
  for index, cell in ipairs(layout.columns(row, #MODES, 4)) do
    mode_index = buttons.button(cell, MODES[index].name, { selected = index == mode_index }) and index
      or mode_index
  end
  local about = MODES[mode_index].about
  text.paragraph(next_row(text.height(about, width, ABOUT_LOOK) + 2), about, ABOUT_LOOK)
end

---@param next_row fun(height: number): base.Box
---@param width number
local function draw_choices(next_row, width)
  buttons.paged_row("styles", next_row(48), styles.all(), 104, function(cell, style, index)
    if
      buttons.button(
        cell,
        style.name,
        { selected = index == style_index, icon = exile.get.item(style.weapon).model, size = 16 }
      )
    then
      style_index = index
    end
  end)
  local about = styles.all()[style_index].about
  text.paragraph(
    layout.inset(next_row(math.max(text.height(about, width, ABOUT_LOOK), 34) + 8), 0, 4),
    about,
    ABOUT_LOOK
  )
  for _, feature in ipairs(appearance.FEATURES) do
    draw_feature(layout.inset(next_row(layout.target(34) + 4), 0, 2), feature)
  end
  draw_modes(next_row, width)
  if screen.device == "mouse" then
    draw_schemes(next_row, width)
  end
end

---@param box base.Box
---@param style exile.Style
local function draw_preview(box, style)
  local model = exile.get.hero(defs.game().hero).model
  local effects = looks.list(model, style, choice, { exile.get.item(style.weapon).look })
  table.insert(effects, 1, style.stance)
  skin.inset(box)
  draw_figure(box, effects)
end

---@param on_start fun()
---@return boolean
return function(on_start)
  local room, is_closed = window.centered(
    "new_exile",
    screen.is_upright and 440 or 820,
    screen.is_upright and 660 or 450,
    { title = "A new exile" }
  )
  -- The name is at the top, clear of a phone's keyboard.
  local row = layout.target(36)
  local left, choices = unpack(layout.columns(room, { "4*", "5*" }, 14))
  local name_box, preview, footer = unpack(layout.rows(left, { row, "*", row }))
  if screen.is_upright then
    name_box, preview, choices, footer = unpack(
      layout.rows(room, { row, "*", math.min(room.height * 0.56, screen.is_touch and 290 or 350), row })
    )
  end
  local is_entered
  name, is_entered = field.text("name", name_box, name, NAME_LOOK)
  scroll.stack("new_exile", choices, draw_choices)
  local style = styles.all()[style_index]
  draw_preview(preview, style)
  local back, begin = unpack(layout.columns(footer, 2))
  -- On a phone, Enter only puts the keyboard away: the rest is yet to be chosen.
  if buttons.button(begin, "Begin", { selected = true, size = 18 }) or is_entered and not screen.is_touch then
    ui.new_game(name:match("^%s*(.*%S)"), style.id, appearance.encode(choice), MODES[mode_index].id)
    on_start()
  end
  return buttons.button(back, "Back") or is_closed
end

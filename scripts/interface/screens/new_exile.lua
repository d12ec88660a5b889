-- The title screen's page for making a character. It returns true to go back, and calls `on_start` once it has asked for
-- a game.

local appearance = require("hero.appearance")
local boxes = require("interface.boxes")
local defs = require("lib.defs")
local draw_figure = require("interface.figure")
local draw_form = require("interface.screens.new_exile_form")
local looks = require("hero.looks")
local styles = require("hero.styles")
local text_input = require("interface.text_input")
local theme = require("interface.theme")
local widgets = require("interface.widgets")

local MAX_NAME_LENGTH = 20
local CAPTIONS = { body = "Body", cloth = "Cloth", skin = "Skin", hair = "Hair" }
local CAPTION_WIDTH = 56
local SWATCHES_PER_PAGE = 8

local name = ""
local style_index = 1
---@type base.Choice
local choice = {}
---The page of each row of options.
---@type table<string, integer>
local pages = {}

---@param view exile.Summary
---@param box base.Box
---@return boolean is_entered
local function draw_name(view, box)
  local is_entered
  name, is_entered = text_input.edit(name, view.typed, MAX_NAME_LENGTH)
  widgets.fill(box, { color = "#070608", border = theme.FRAME })
  ui.text_field(box, name)
  ui.label({
    text = name == "" and "Type a name, if you like" or name .. text_input.caret(view),
    literal = name ~= "",
    x = box.x + 10,
    y = box.y + box.height / 2,
    size = 17,
    width = math.max(box.width - 20, 1),
    color = name == "" and "#6a645c" or nil,
  })
  return is_entered
end

---@param box base.Box
local function draw_styles(box)
  for index, style in ipairs(styles.all()) do
    local cell = boxes.column(box, index, #styles.all())
    local size = math.max(math.min(cell.height - 6, cell.width / 3), 1)
    local y = cell.y + cell.height / 2
    if widgets.button(cell, "", { selected = index == style_index }) then
      style_index = index
    end
    ui.picture({ model = exile.get.item(style.weapon).model, x = cell.x + size / 2 + 4, y = y, size = size })
    ui.label({
      text = style.name,
      x = cell.x + (cell.width + size) / 2,
      y = y,
      size = 18,
      width = math.max(cell.width - size - 10, 1),
      align = "center",
      color = theme.GOLD,
    })
  end
end

---@param box base.Box
---@param option exile.Appearance
local function draw_option(box, option)
  local is_named = option.feature == "body"
  local is_chosen = appearance.chosen(choice, option.feature).id == option.id
  if widgets.button(box, is_named and option.name or "", { selected = is_chosen }) then
    choice[option.feature] = option.id
  end
  if is_named then
    return
  elseif option.swatch then
    widgets.fill(boxes.inset(box, is_chosen and 5 or 3), { color = option.swatch })
  else
    widgets.stud(box.x + box.width / 2, box.y + box.height / 2, 6)
  end
  if is_chosen then
    widgets.fill(boxes.inset(box, 1), { border = theme.TEXT })
  end
end

---@param view exile.Summary
---@param box base.Box
---@param feature string
local function draw_feature(view, box, feature)
  local y, width = box.y + box.height / 2, CAPTION_WIDTH - 4
  local is_named = feature == "body"
  ui.label({ text = CAPTIONS[feature], x = box.x, y = is_named and y or y - 7, size = 14, width = width })
  if not is_named then
    local text = appearance.chosen(choice, feature).name
    ui.label({ text = text, x = box.x, y = y + 8, size = 11, width = width, color = theme.DIM })
  end
  local row = boxes.new(box.x + CAPTION_WIDTH, box.y, box.width - CAPTION_WIDTH, box.height)
  local per_page = is_named and 3 or SWATCHES_PER_PAGE
  pages[feature] =
    widgets.paged_row(view, row, appearance.options()[feature], per_page, pages[feature] or 1, draw_option)
end

---@param view exile.Summary
---@param box base.Box
---@param style exile.Style
local function draw_preview(view, box, style)
  local model = exile.get.hero(defs.game().hero).model
  local effects = looks.list(model, style, choice, { exile.get.item(style.weapon).look })
  table.insert(effects, 1, style.stance)
  widgets.fill(box, { color = "#07060890", border = "#2c2420" })
  draw_figure(view, box, effects)
end

---@param view exile.Summary
---@param on_start fun()
---@return boolean
return function(view, on_start)
  local form = draw_form(view, #appearance.FEATURES)
  -- On a phone, Enter only puts the keyboard away: the rest is yet to be chosen.
  local is_entered = draw_name(view, form.name) and view.device ~= "touch"
  draw_styles(form.styles)
  local style = styles.all()[style_index]
  widgets.paragraph(form.about, style.about, { size = 13, centred = true })
  for index, feature in ipairs(appearance.FEATURES) do
    draw_feature(view, form.features[index], feature)
  end
  draw_preview(view, form.preview, style)
  if
    widgets.button(boxes.column(form.footer, 2, 2), "Begin", { selected = true, size = 18 }) or is_entered
  then
    ui.new_game(name:match("^%s*(.*%S)"), style.id, appearance.encode(choice))
    on_start()
  end
  return widgets.button(boxes.column(form.footer, 1, 2), "Back")
end

-- The stash, the bazaar and the forge.

local belongings = require("interface.belongings")
local cards = require("interface.cards")
local cells = require("interface.panels.cells")
local curves = require("lib.curves")
local known = require("lib.known")
local lists = require("lib.lists")
local parts = require("interface.parts")
local reading = require("gear.reading")
local style = require("interface.style")
local tooltip = require("interface.tooltip")

local stash_page = 1

---@type table<string, fun(view: exile.Summary, box: base.Box)>
local counters = {}

---@param box base.Box
---@param title string
local function heading(box, title)
  ui.label({ text = title, x = box.x + 4, y = box.y + 14, size = 15, color = style.GOLD })
end

function counters.stash(view, box)
  local items, head = belongings(view).places.stash, parts.box(box.x, box.y, box.width, 28)
  heading(box, "Stash")
  stash_page = parts.pager(
    parts.column(head, 2, 3),
    stash_page,
    math.ceil(math.max(#items, curves.balance().stash_size) / cells.PAGE)
  )
  if parts.button(parts.column(head, 4, 4), "Sort", { size = 14 }) then
    ui.request("base_sort", { place = "stash" })
  end
  cells.grid(view, items, stash_page, parts.box(box.x, box.y + 34, box.width, box.height - 70))
end

function counters.bazaar(view, box)
  local all = belongings(view)
  heading(box, "Bazaar")
  local height =
    cells.grid(view, all.places.bazaar, 1, parts.box(box.x, box.y + 34, box.width, box.height - 70))
  local wares = lists.of("item", function(item)
    return item.currency and item.price
  end)
  for index, ware in ipairs(wares) do
    local button = parts.column(parts.box(box.x, box.y + 38 + height, box.width, 32), index, #wares)
    local look = { size = 12, color = ware.color, disabled = (all.counts["base:gold"] or 0) < ware.price }
    if parts.button(button, ware.name .. ": " .. ware.price, look) then
      ui.request("base_buy_currency", { id = ware.id })
    end
  end
end

---@param view exile.Summary
---@param box base.Box
---@param item exile.Possession?
local function draw_crafts(view, box, item)
  local crafts = lists.of("craft")
  for index, craft in ipairs(crafts) do
    local button, currency = parts.column(box, index, #crafts), exile.get.item(craft.currency)
    local refusal = item and reading.craft_refusal(craft, known("item", item.id), item.level, item.shown.roll)
    local is_paid = (belongings(view).counts[craft.currency] or 0) >= craft.cost
    if parts.button(button, "", { disabled = not item or refusal ~= nil or not is_paid }) and item then
      ui.request("base_craft", { craft = craft.id, item = item.item })
    end
    local x, width = button.x + button.width / 2, math.max(button.width - 6, 1)
    ui.label({
      text = craft.name,
      x = x,
      y = button.y + 13,
      size = 15,
      width = width,
      align = "center",
      color = item and not refusal and is_paid and style.TEXT or style.DIM,
    })
    ui.label({
      text = craft.cost .. " " .. currency.name,
      x = x,
      y = button.y + 31,
      size = 11,
      width = width,
      align = "center",
      color = is_paid and currency.color or "#8a5048",
    })
    if ui.is_hovered(button) then
      tooltip.show(button, {
        { text = craft.name, size = 16 },
        { text = craft.about },
        refusal and { text = refusal, color = style.BAD } or nil,
      })
    end
  end
end

function counters.forge(view, box)
  local step, places, forged = math.floor(box.width / #reading.WORN), belongings(view).places, nil
  for index, place in ipairs(reading.WORN) do
    cells.draw(
      view,
      (places[place.name] or {})[1],
      parts.box(box.x + (index - 1) * step, box.y, step - 2, step - 2)
    )
  end
  for _, item in ipairs(view.items) do
    forged = item.item == cells.forged and item or forged
  end
  local anvil = parts.box(box.x, box.y + step + 2, box.width, box.height - step - 52)
  parts.fill(anvil, { color = "#07060890", fade = "#50200860", border = "#2c2420" })
  local card = forged and cards.item(forged)
    or {
      { text = "Forge", size = 16, color = style.GOLD },
      { text = "Choose something that you wear or carry." },
      { text = "" },
    }
  for _, craft in ipairs(forged and {} or lists.of("craft")) do
    card[#card + 1] = { text = craft.name .. ": " .. craft.about, color = style.DIM }
  end
  tooltip.write(anvil, card)
  draw_crafts(view, parts.box(box.x, box.y + box.height - 44, box.width, 44), forged)
end

return counters

-- The languages that the base game comes with, besides English.

exile.define.language("vi", { name = "Tiếng Việt (dịch máy)", file = "locale/vi.po" })

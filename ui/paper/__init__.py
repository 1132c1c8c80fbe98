"""Record sheets: their layout, preview, printing and PDF."""

"""The Realm page."""

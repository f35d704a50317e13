"""What each alias of english.lark means. A function returns None to reject a reading."""

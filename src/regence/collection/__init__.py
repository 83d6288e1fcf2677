"""Many games at once: conversion, filters, table formats and the indexed store."""
